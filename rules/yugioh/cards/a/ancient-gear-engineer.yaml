name: Ancient Gear Engineer
effects:
  - continuous:
      - silence: {kind: trap, targets: self}
      - {to: &traps {kind: trap, attached-to: self}, negated: true}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
  - when: {battle-ends: self}
    if: {battling-as: attacker}
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
  - {automatic: true, if: {exists: *traps}, do: {destroy: {<<: *traps, count: all}}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it forbids spells and traps until the sixth sub-step.
    revise: {3: {outlasts: after-battle-damage, if: [{battling-as: attacker}, {any: [{is: {doomed: false}}, beaten-lock=holds]}]}}
  - from: unknown
    erratum: It destroys a spell or trap even if it has lost the battle.
    revise: {4: {from: [field, graveyard, banished]}}
