name: Trap of Board Eraser
effects:
  - answers: {would: {damage: you}}
    do:
      - apply: {player: you, instead: {of: damage, by-card: {answered: true}}, until: turn}
      - {who: opponent, discard: {count: 1}}
