name: Gift of the Martyr
effects:
  - cost: {send: {side: you, kind: monster}}
    target: {side: you, kind: monster, face: up}
    do: {apply: {to: target, gain: {atk: {atk: paid, value: printed}}, until: turn}}
