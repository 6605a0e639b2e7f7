name: Crystal Beast Ruby Carbuncle
being: {kind: spell, subtype: continuous}
effects:
  - when: {summoned: self, how: special}
    optional: true
    do: {special-summon: {from: spells, side: you, archetype: Crystal Beast, face: up, count: as-many}}
  - use: crystal-beast
