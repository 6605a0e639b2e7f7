name: Crystal Beast Sapphire Pegasus
being: &crystal {kind: spell, subtype: continuous}
effects:
  - when: {summoned: self}
    optional: true
    do: {place-card: {from: [hand, deck, graveyard], kind: monster, archetype: Crystal Beast}, being: *crystal}
  - use: crystal-beast
