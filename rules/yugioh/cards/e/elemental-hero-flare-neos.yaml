name: Elemental HERO Flare Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Flare Scarab}]
effects:
  - {use: neos-fusion}
  - continuous: {gain: {atk: {count: {kind: [spell, trap]}, times: 400}}}
