name: Spell of Pain
effects:
  - answers: {by: opponent, would: {damage: you}}
    do: {apply: {player: you, instead: {of: damage, by-card: {answered: true}, reflected: true}, until: turn}}
