name: Crystal Blessing
effects:
  - target: {from: graveyard, kind: monster, archetype: Crystal Beast, count: {max: 2}}
    do: {place-card: target, being: {kind: spell, subtype: continuous}}
