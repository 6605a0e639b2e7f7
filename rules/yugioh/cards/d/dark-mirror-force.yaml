name: Dark Mirror Force
effects:
  - when: {attack-declared: opponent}
    do: {banish: {side: opponent, position: defense, count: all}}
