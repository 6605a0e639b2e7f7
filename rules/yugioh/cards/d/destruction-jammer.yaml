name: Destruction Jammer
effects:
  - answers: [{card-activation: true, would: &kills {destroy: {kind: monster}}}, {kind: monster, would: *kills}]
    cost: {discard: {count: 1}}
    do: {negate-activation: true, and: {destroy: answered}}
