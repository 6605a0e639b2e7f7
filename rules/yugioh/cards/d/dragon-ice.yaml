name: Dragon Ice
known-wrong: An effect cannot summon several copies at once here, though by its ruling it can, and all but one are then destroyed.
effects:
  - when: {summoned: any, how: special, by: opponent}
    from: [hand, graveyard]
    if: {not: {during: damage-step}}
    optional: true
    cost: {discard: {count: 1}}
    do: [{special-summon: self, else: {special-summon: {of: paid, from: graveyard, same: {name: self}}, if: {none: self}}}]
  - {use: unique, side: both}
