name: Dark Fusion
effects:
  - do:
      fusion-summon: {race: Fiend}
      materials: {from: [hand, monsters]}
      as: fused
      and: {apply: {to: fused, immune: {against: targeting, by: opponent}, until: turn}}
