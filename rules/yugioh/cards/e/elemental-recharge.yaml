name: Elemental Recharge
effects:
  - if: {exists: &heroes {side: you, kind: monster, archetype: Elemental HERO}}
    do: {gain-life: {count: *heroes, times: 1000}}
