name: Six Scrolls of the Samurai
effects:
  - cost: {tribute: {archetype: Six Samurai, face: up, count: 2}}
    do: {special-summon: {from: deck, name: Great Shogun Shien}}
