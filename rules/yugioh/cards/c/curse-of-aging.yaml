name: Curse of Aging
effects:
  - cost: {discard: {count: 1}}
    do: {apply: {to: {side: opponent, kind: monster, face: up, count: all}, gain: {atk: -500, def: -500}, until: turn}}
