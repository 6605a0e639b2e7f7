name: Expressroid
effects:
  - when: {summoned: self}
    optional: true
    target: {from: graveyard, kind: monster, archetype: roid, not: {name: Expressroid}, count: 2}
    do: {to-hand: target}
