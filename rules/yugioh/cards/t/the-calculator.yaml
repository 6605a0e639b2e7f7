name: The Calculator
effects:
  - continuous: {base: {atk: {level: {side: you, kind: monster, face: up}, times: 300}}}
