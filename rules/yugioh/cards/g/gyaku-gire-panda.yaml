name: Gyaku-Gire Panda
effects:
  - continuous: {gain: {atk: {count: {side: opponent, kind: monster}, times: 500}}, piercing: true}
