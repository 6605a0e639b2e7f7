name: Continuous Destruction Punch
effects:
  - automatic: true
    when: {battled: you}
    from: spells
    turn: opponent
    if: {exists: {of: attack-target, position: defense, def: {min: {atk: attacker, plus: 1}}}}
    do: {destroy: attacker}
errata:
  - from: unknown
    erratum: It destroys the attacker at the end of the damage step.
    revise: {1: {when: {battle-ends: you}}}
