name: Ojama Knight
fusion: [{kind: monster, archetype: Ojama, count: 2}]
effects:
  - continuous: {blocks: {zone: monsters, side: opponent, count: {max: 2}}}
