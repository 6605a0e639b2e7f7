name: Skull Dice
effects:
  - if: {exists: &theirs {side: opponent, kind: monster, face: up}}
    do: [{roll: 1}, {apply: {to: *theirs, gain: {atk: &loss {number: rolled, times: -100}, def: *loss}, until: turn}}]
