name: Seed of Deception
effects:
  - do: {special-summon: {from: hand, race: Plant, level: {max: 2}}}
