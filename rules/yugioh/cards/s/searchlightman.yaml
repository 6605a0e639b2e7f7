name: Searchlightman
effects:
  - when: {flipped: self}
    do:
      - apply: {player: opponent, cannot: [set-fighter, set-card, turn-face-down], until: turn}
      - apply: {to: {kind: monster}, immune: {against: position-change, position: set, by: opponent}, until: turn}
