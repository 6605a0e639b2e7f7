name: Elemental HERO Tempest
limits: no-special-summon
fusion: [{name: Elemental HERO Avian}, {name: Elemental HERO Sparkman}, {name: Elemental HERO Bubbleman}]
effects:
  - cost: {send: {side: you, except: self}}
    target: {side: you, kind: monster, not: {noted: sheltered}}
    do:
      apply: {to: target, immune: {against: destruction, cause: battle}, note: sheltered, until: {no-longer: {is: {face: up}}}}
      if: {is: {face: up}}
