name: Cell Explosion Virus
effects:
  - when: {attack-declared: {yours: false, counters: A}}
    do: {destroy: {side: opponent, position: attack, count: all}}
