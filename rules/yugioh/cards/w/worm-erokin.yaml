name: Worm Erokin
limits: no-special-summon
effects:
  - {limit: turn, target: {archetype: Worm, race: Reptile, face: up}, do: {change-position: target, to: set}}
