name: Tree Otter
effects:
  - limit: turn
    if: &company {exists: {side: you, race: Beast, except: self}}
    target: {side: you, kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 1000}, until: turn}, if: *company}
