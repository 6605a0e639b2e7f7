name: Commander Gottoms, Swordmaster
effects:
  - continuous: {to: {side: you, kind: monster, archetype: Saber}, gain: {atk: 400}}
