name: Radiant Mirror Force
effects:
  - when: {attack-declared: opponent}
    if: {compare: {count: {side: opponent, position: attack}}, min: 3}
    do: {destroy: {side: opponent, position: attack, count: all}}
