name: Gravekeeper's Cannonholder
effects:
  - {cost: {tribute: {archetype: Gravekeeper's, not: {name: Gravekeeper's Cannonholder}}}, do: {damage: 700}}
