name: Splendid Venus
effects:
  - continuous:
      - {to: {kind: monster, not: {race: Fairy}}, gain: {atk: -500, def: -500}}
      - {to: {side: you, kind: [spell, trap]}, immune: {against: negation}}
