name: Minoan Centaur
limits: no-special-summon
effects:
  - {cost: {tribute: self}, do: {special-summon: {from: deck, subtype: normal, race: Beast-Warrior, level: 4, count: 2}}}
