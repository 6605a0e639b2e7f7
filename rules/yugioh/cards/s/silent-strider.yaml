name: Silent Strider
effects:
  - from: hand
    cost: {send: self}
    target: {kind: monster, level: {min: 2}}
    do: {apply: {to: {of: target, face: up}, gain: {level: -1}, until: turn}}
