name: Elemental HERO Air Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Air Hummingbird}]
effects:
  - {use: neos-fusion}
  - continuous: {gain: {atk: {life: opponent, minus: {life: you}, at-least: 0}}}
