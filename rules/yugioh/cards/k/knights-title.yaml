name: Knight's Title
effects:
  - {cost: {tribute: {name: Dark Magician, face: up}}, do: {special-summon: {from: [hand, deck, graveyard], name: Dark Magician Knight}}}
