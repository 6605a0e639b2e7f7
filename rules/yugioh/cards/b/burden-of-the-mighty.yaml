name: Burden of the Mighty
nicknames: burden
effects:
  - continuous: {to: {side: opponent, kind: monster}, gain: {atk: {level: it, times: -100}}}
