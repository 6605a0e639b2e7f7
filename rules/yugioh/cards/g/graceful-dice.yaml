name: Graceful Dice
effects:
  - if: {exists: {side: you, kind: monster, face: up}}
    do:
      - {roll: 1}
      - apply: {to: {side: you, kind: monster, face: up, count: all}, gain: {atk: &boost {number: rolled, times: 100}, def: *boost}, until: turn}
