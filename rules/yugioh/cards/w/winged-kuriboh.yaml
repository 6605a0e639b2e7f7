name: Winged Kuriboh
effects:
  - when: {destroyed: self, from: field, to: graveyard}
    from: graveyard
    do: {apply: {player: you, instead: {of: damage, cause: battle}, until: turn}}
