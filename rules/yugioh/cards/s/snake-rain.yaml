name: Snake Rain
effects:
  - {cost: {discard: {count: 1}}, do: {send: {from: deck, race: Reptile, count: 4}}}
