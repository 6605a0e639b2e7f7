name: Order to Charge
effects:
  - target: {side: you, kind: monster, subtype: normal, not: {subtype: token}}
    do: {tribute: {of: target, subtype: normal}, and: {destroy: {side: opponent, kind: monster}, required: true}}
