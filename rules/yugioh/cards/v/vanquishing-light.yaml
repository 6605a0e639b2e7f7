name: Vanquishing Light
effects:
  - {when: summoning, cost: {tribute: {archetype: Lightsworn}}, do: {negate-summon: true, and: {destroy: subject}}}
