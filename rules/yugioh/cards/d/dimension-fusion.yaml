name: Dimension Fusion
known-wrong:
  with: Dimensionhole
  says: A stolen monster that Dimensionhole banished comes back to its owner here, though by the ruling it goes to the player who had it.
effects:
  - cost: {pay-life: 2000}
    do: {who: both, special-summon: {from: banished, kind: monster, count: as-many}}
