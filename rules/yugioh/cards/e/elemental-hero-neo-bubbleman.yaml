name: Elemental HERO Neo Bubbleman
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    cost: [{send: {side: you, kind: monster, name: Elemental HERO Bubbleman}}, {send: {from: hand, name: Metamorphosis}}]
  - continuous: {becomes: {name: Elemental HERO Bubbleman}}
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {exists: opposing-battler}
    do: {destroy: opposing-battler}
