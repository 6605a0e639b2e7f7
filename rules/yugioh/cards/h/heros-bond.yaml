name: HERO's Bond
effects:
  - if: {exists: {kind: monster, archetype: HERO}}
    do: {special-summon: {from: hand, archetype: Elemental HERO, level: {max: 4}, count: 2}}
