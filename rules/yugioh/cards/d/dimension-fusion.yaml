name: Dimension Fusion
note: A monster that Dimensionhole banished while it was stolen wrongly comes back to its owner, not to the player who had it.
effects:
  - cost: {pay-life: 2000}
    do: {who: both, special-summon: {from: banished, kind: monster, count: as-many}}
