name: Cybernetic Magician
effects:
  - cost: {discard: {count: 1}}
    target: {kind: monster, face: up, not: {atk: 2000}}
    do: {apply: {to: target, fix: {atk: 2000}, until: turn}}
