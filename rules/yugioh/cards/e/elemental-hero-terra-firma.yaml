name: Elemental HERO Terra Firma
limits: no-special-summon
fusion: [{name: Elemental HERO Ocean}, {name: Elemental HERO Woodsman}]
effects:
  - cost: {tribute: {archetype: Elemental HERO, face: up, except: self}}
    do: {apply: {gain: {atk: {atk: paid, value: last}}, until: turn}}
