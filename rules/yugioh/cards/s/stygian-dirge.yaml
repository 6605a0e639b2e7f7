name: Stygian Dirge
effects:
  - continuous: {to: {side: opponent, kind: monster}, gain: {level: -1}}
