name: Vehicroid Connection Zone
effects:
  - do:
      fusion-summon: {archetype: Vehicroid}
      materials: {from: [hand, monsters]}
      as: fused
      and: {apply: {to: fused, immune: [{against: destruction, cause: effect}, {against: negation}]}}
