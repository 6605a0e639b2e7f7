name: Earthbound Linewalker
effects:
  - continuous:
      to: {kind: monster, archetype: Earthbound Immortal}
      immune: {against: destruction, cause: effect, by-card: {card: {archetype: Earthbound Immortal, kind: monster, where: {exists: {of: candidate, from: monsters}}}}}
