name: Reinforcements
effects:
  - target: {kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 500}, until: turn}}
