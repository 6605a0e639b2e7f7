name: Destruction Punch
effects:
  - when: {battle-ends: any}
    turn: opponent
    if: {exists: {of: attack-target, from: monsters, position: defense, def: {min: {atk: attacker, plus: 1}}}}
    do: {destroy: {of: attacker, from: monsters}}
