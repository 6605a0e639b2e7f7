name: Non-Spellcasting Area
effects:
  - continuous:
      to: {kind: monster, face: up, any: [{subtype: normal}, {not: {subtype: effect}}]}
      immune: {against: effects, by-card: {kind: spell, other: true}}
