name: Horn of Heaven
effects:
  - {when: summoning, cost: {tribute: {kind: monster}}, do: {negate-summon: true, and: {destroy: subject}}}
