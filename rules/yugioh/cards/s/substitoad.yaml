name: Substitoad
nicknames: [toad, substi]
effects:
  - {cost: {tribute: {kind: monster}}, do: {special-summon: {from: deck, archetype: Frog}}}
  - continuous: {to: {archetype: Frog}, immune: {against: destruction, cause: battle}}
