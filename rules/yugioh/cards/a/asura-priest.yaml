name: Asura Priest
limits: no-special-summon
effects:
  - {use: spirit}
  - continuous: {attacks: each}
