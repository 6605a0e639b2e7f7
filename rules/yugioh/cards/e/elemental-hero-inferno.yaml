name: Elemental HERO Inferno
limits: no-special-summon
fusion: [{name: Elemental HERO Heat}, {name: Elemental HERO Lady Heat}]
effects:
  - {if: [{during: damage-step}, {is: {battling: {with: {attribute: WATER}}}}], continuous: {gain: {atk: 1000}}}
