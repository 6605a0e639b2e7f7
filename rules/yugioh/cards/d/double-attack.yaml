name: Double Attack
effects:
  - cost: {discard: {kind: monster}, to: graveyard}
    target: {side: you, kind: monster, level: {max: {level: paid, minus: 1}}}
    do: {apply: {to: {of: target, face: up}, attacks: 2, until: turn}}
