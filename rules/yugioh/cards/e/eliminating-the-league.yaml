name: Eliminating the League
effects:
  - cost: {discard: {kind: spell}}
    target: {side: opponent, kind: monster, face: up}
    do:
      destroy: {of: target, face: up}
      then: [{look: {from: hand, side: opponent, count: all}}, {send: {from: hand, side: opponent, same: {name: target}, count: all}}]
