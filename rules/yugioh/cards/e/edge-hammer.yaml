name: Edge Hammer
effects:
  - cost: {tribute: {name: Elemental HERO Bladedge}}
    target: {side: opponent, kind: monster}
    do: {destroy: {of: target, side: opponent}, and: {damage: {atk: target, value: printed}}}
