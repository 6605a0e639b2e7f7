name: Enchanted Javelin
effects:
  - target: {of: attacker, attacking: true}
    turn: opponent
    do: {gain-life: {atk: target}, if: {exists: {of: target, face: up}}}
