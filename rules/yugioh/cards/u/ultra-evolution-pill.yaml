name: Ultra Evolution Pill
effects:
  - {cost: {tribute: {race: Reptile}}, do: {special-summon: {from: hand, race: Dinosaur}}}
