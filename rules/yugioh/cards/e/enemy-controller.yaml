name: Enemy Controller
nicknames: [econ, e-con, e con, controller]
effects:
  - target: {side: opponent, kind: monster, face: up}
    one-of:
      - {name: position, do: {change-position: {of: target, side: opponent, face: up}}}
      - {name: control, cost: {tribute: {kind: monster}}, do: {take-control: {of: target, face: up}, until: end-phase}}
