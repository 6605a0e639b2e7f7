name: Magnet Circle LV2
effects:
  - do: {special-summon: {from: hand, race: Machine, level: {max: 2}}}
