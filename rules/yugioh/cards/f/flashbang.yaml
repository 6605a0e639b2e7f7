name: Flashbang
effects:
  - when: {damage-calculated: any}
    turn: opponent
    if: {attack: direct}
    do: {skip: rest-of-turn}
