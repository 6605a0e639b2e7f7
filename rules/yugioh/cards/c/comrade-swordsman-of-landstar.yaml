name: Comrade Swordsman of Landstar
effects:
  - continuous: {to: {side: you, kind: monster, race: Warrior}, gain: {atk: 400}}
