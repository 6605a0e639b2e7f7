name: Dark Illusion
effects:
  - answers:
      - {kind: monster, targets: &dark {from: monsters, attribute: DARK}}
      - {card-activation: true, targets: *dark}
    do: {negate-activation: true, and: {destroy: answered}}
