name: Rising Energy
effects:
  - cost: {discard: {count: 1}}
    target: {kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 1500}, until: turn}}
