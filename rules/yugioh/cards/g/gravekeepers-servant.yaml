name: Gravekeeper's Servant
effects:
  - continuous: {to: {side: opponent, kind: monster}, attack-cost: {mill: 1}}
