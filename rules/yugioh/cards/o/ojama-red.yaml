name: Ojama Red
effects:
  - when: {summoned: self, how: normal}
    optional: true
    do: {special-summon: {from: hand, archetype: Ojama, count: {max: 4}}, position: attack}
