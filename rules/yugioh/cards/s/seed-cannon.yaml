name: Seed Cannon
counter: plant
most-counters: 5
effects:
  - {automatic: true, when: {summoned: {race: Plant}}, do: {add-counter: plant}}
  - {from: spells, if: {is: {counters: plant}}, cost: {send: self}, do: {damage: {counters: plant, value: last, times: 500}}}
