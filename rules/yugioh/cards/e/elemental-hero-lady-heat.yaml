name: Elemental HERO Lady Heat
effects:
  - {when: {end-phase: you}, do: {damage: {count: {side: you, kind: monster, archetype: Elemental HERO}, times: 200}}}
