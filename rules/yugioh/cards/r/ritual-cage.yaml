name: Ritual Cage
effects:
  - continuous:
      to: {side: you, kind: monster, subtype: ritual}
      instead: {of: damage, cause: battle}
      immune: [{against: targeting, by-card: {kind: monster}}, {against: destruction, cause: effect, by-card: {kind: monster}}]
