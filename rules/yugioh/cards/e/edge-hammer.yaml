name: Edge Hammer
effects:
  - cost: {tribute: {name: Elemental HERO Bladedge}}
    target: {side: opponent, kind: monster}
    do: {destroy: {of: target, side: opponent}, and: {damage: {atk: target, value: printed}}}
errata:
  - from: unknown
    erratum: The target need not stay on the opponent's side.
    revise: {1: {do: {destroy: target, and: {damage: {atk: target, value: printed}}}}}
