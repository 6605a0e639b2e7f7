name: Grave of the Super Ancient Organism
effects:
  - continuous: {to: {kind: monster, level: {min: 6}, summoned: special}, cannot: [declare-attack, activate]}
