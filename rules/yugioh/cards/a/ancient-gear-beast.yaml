name: Ancient Gear Beast
limits: no-special-summon
effects:
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: opposing-battler}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
