name: Phantom Dragon
effects:
  - {when: {summoned: any, how: special, by: opponent}, from: hand, optional: true, if: {not: {during: damage-step}}, do: {special-summon: self}}
  - continuous: {blocks: {zone: monsters, count: 2}}
