name: Dimension Fusion
effects:
  - cost: {pay-life: 2000}
    do: {who: both, special-summon: {from: banished, kind: monster, count: as-many}}
