name: Continuous Destruction Punch
effects:
  - automatic: true
    when: {battle-ends: you}
    from: spells
    turn: opponent
    if: {exists: {of: attack-target, position: defense, def: {min: {atk: attacker, plus: 1}}}}
    do: {destroy: attacker}
