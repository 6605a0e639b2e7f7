name: Burst Return
effects:
  - if: {exists: {side: you, name: Elemental HERO Burstinatrix}}
    do: {to-hand: {kind: monster, face: up, archetype: Elemental HERO, not: {name: Elemental HERO Burstinatrix}, count: all}}
