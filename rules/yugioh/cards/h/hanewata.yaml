name: Hanewata
effects:
  - quick: true
    from: hand
    cost: {discard: self}
    do: {apply: {player: you, instead: {of: damage, cause: effect}, until: turn}}
