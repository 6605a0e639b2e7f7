name: Ancient Gear Castle
counter: gear
effects:
  - continuous: {to: {kind: monster, archetype: Ancient Gear}, gain: {atk: 300}}
  - {automatic: true, from: spells, when: [{summoned: any, how: normal}, {is-set: any, how: fighter}], do: {add-counter: gear}}
  - continuous: {to: self, as-material: {for: tribute, of: {archetype: Ancient Gear}, counts: {counters: gear}}}
