name: Ring of Defense
effects:
  - answers: [{kind: trap, would: {damage: you}}, {kind: trap, would: {damage: opponent}}]
    do: {apply: {player: both, instead: {of: damage, by-card: {answered: true}}, until: turn}}
