name: Vanity's Call
effects:
  - if: {compare: link-number, min: 4}
    cost: {pay-life: half}
    do: {negate-activation: {other: true}, as: stopped, and: {destroy: stopped}}
