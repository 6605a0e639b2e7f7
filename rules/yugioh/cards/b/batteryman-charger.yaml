name: Batteryman Charger
effects:
  - when: {summoned: self, how: normal}
    optional: true
    do: {special-summon: {from: [hand, deck], archetype: Batteryman, not: {name: Batteryman Charger}}}
  - continuous: {gain: {atk: &charge {count: {side: you, kind: monster, race: Thunder}, times: 300}, def: *charge}}
