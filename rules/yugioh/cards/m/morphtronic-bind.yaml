name: Morphtronic Bind
effects:
  - if: {exists: {side: you, kind: monster, archetype: Morphtronic}}
    continuous: {to: {side: opponent, kind: monster, level: {min: 4}}, cannot: [declare-attack, change-position]}
