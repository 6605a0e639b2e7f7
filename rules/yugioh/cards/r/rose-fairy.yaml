name: Rose Fairy
effects:
  - whenever: [{added-to-hand: self, from: deck, cause: effect}, {drawn: self, cause: effect}]
    from: hand
    if: {not: {during: damage-step}}
    optional: true
    do: {special-summon: self}
