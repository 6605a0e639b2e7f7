name: Destruction Punch
effects:
  - when: {battle-revealed: any}
    turn: opponent
    if: {exists: {of: attack-target, position: defense, def: {min: {atk: attacker, plus: 1}}}}
    do: {later: {when: battle-ends, until: damage-step, do: {destroy: attacker}}}
