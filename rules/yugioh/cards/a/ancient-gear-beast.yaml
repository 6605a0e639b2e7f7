name: Ancient Gear Beast
limits: no-special-summon
effects:
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: opposing-battler}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it forbids spells and traps until the sixth sub-step.
    revise: {1: {outlasts: after-battle-damage, if: [{battling-as: attacker}, {any: [{is: {doomed: false}}, beaten-lock=holds]}]}}
