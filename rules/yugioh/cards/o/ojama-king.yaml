name: Ojama King
fusion: [{name: Ojama Green}, {name: Ojama Yellow}, {name: Ojama Black}]
effects:
  - continuous: {blocks: {zone: monsters, side: opponent, count: {max: 3}}}
