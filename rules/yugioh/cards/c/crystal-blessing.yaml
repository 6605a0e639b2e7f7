name: Crystal Blessing
effects:
  - target: {from: graveyard, kind: monster, archetype: Crystal Beast, count: {max: {free-slots: spells, minus: {count: {of: self, from: hand}}, at-most: 2}}}
    do: {place-card: target, being: {kind: spell, subtype: continuous}}
