name: Cat's Ear Tribe
effects:
  - if: [{turn: opponent}, {during: damage-step}]
    continuous: {to: opposing-battler, original: {atk: 200}}
