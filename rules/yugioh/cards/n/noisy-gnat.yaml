name: Noisy Gnat
effects:
  - from: hand
    cost: {send: self}
    target: {kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {level: 1}, until: turn}}
