name: Codarus
effects:
  - cost: {send: {side: you, name: Umi, face: up}}
    target: {side: opponent, count: {max: 2}}
    do: {send: {of: target, side: opponent}}
