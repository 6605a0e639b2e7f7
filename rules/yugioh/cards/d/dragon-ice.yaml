name: Dragon Ice
note: An effect is wrongly kept from summoning several copies at once, of which all but one would then be destroyed.
effects:
  - when: {summoned: any, how: special, by: opponent}
    from: [hand, graveyard]
    if: {not: {during: damage-step}}
    optional: true
    cost: {discard: {count: 1}}
    do: [{special-summon: self, else: {special-summon: {of: paid, from: graveyard, same: {name: self}}, if: {none: self}}}]
  - {use: unique, side: both}
