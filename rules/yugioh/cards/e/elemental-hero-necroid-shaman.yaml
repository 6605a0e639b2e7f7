name: Elemental HERO Necroid Shaman
limits: [no-special-summon]
fusion: [{name: Elemental HERO Wildheart}, {name: Elemental HERO Necroshade}]
effects:
  - when: {summoned: self, how: special}
    target: {side: opponent, kind: monster}
    do: {destroy: target, then: {special-summon: {side: opponent, kind: monster}, onto: opponent}}
