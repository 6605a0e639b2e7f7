name: Miracle Fusion
nicknames: miracle
effects:
  - do: {fusion-summon: {archetype: Elemental HERO}, materials: {from: [monsters, graveyard]}, banishing: true}
