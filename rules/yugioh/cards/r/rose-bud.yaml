name: Rose Bud
effects:
  - {cost: {tribute: {name: Elemental HERO Knospe}}, do: {special-summon: {from: [hand, deck], name: Elemental HERO Poison Rose}}}
