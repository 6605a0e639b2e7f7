name: Watapon
effects:
  - whenever: [{drawn: self, cause: effect}, {added-to-hand: self, from: deck, cause: effect}]
    from: hand
    optional: true
    do: {special-summon: self}
