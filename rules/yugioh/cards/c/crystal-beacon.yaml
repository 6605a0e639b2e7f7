name: Crystal Beacon
effects:
  - if: &two {compare: {count: {side: you, from: spells, archetype: Crystal Beast}}, min: 2}
    do: {special-summon: {from: deck, kind: monster, archetype: Crystal Beast}, if: *two, required: true}
