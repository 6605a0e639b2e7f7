name: King of the Beasts
effects:
  - {from: [hand, graveyard], cost: {tribute: {name: Moja, face: up}}, do: {special-summon: self}}
  - {use: unique, side: both}
