name: Cocoon Rebirth
effects:
  - from: field
    cost: {tribute: {archetype: Chrysalis, face: up}}
    do: {special-summon: {side: both, archetype: Neo-Spacian, mentioned-by: paid}}
