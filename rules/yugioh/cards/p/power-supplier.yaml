name: Power Supplier
effects:
  - limit: turn
    target: {side: you, kind: monster, face: up, not: {noted-here: supplied}}
    do: {apply: {to: {of: target, face: up}, note: supplied, until: {no-longer: {is: {face: up}}}}, if: {is: {face: up}}}
  - continuous: {to: {kind: monster, noted-here: supplied}, gain: {atk: 400}}
