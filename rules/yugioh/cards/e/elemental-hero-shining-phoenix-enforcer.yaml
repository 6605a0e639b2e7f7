name: Elemental HERO Shining Phoenix Enforcer
limits: no-special-summon
fusion: [{name: Elemental HERO Phoenix Enforcer}, {name: Elemental HERO Sparkman}]
effects:
  - continuous:
      gain: {atk: {count: {from: graveyard, archetype: Elemental HERO}, times: 300}}
      immune: {against: destruction, cause: battle}
