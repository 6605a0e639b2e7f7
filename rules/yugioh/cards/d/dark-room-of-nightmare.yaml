name: Dark Room of Nightmare
effects:
  - when: {takes-damage: opponent, cause: effect, by-card: {card: {not: {name: Dark Room of Nightmare}}}}
    from: field
    do: {damage: 300}
