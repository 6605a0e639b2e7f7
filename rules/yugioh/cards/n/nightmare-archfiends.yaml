name: Nightmare Archfiends
effects:
  - cost: {tribute: {kind: monster}}
    do:
      summon-token: Nightmare Archfiend Token
      count: 3
      onto: opponent
      position: attack
