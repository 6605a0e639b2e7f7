name: Fish Depth Charge
effects:
  - cost: {tribute: {race: Fish}}
    target: {except: self}
    do: {destroy: target, and: {draw: 1, required: true}}
