name: Wroughtweiler
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    targets: {hero: {from: graveyard, archetype: Elemental HERO}, spell: {from: graveyard, name: Polymerization}}
    do: {to-hand: target, if: {compare: {count: {of: target, from: graveyard}}, min: 2}}
