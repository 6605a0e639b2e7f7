name: Secret Pass to the Treasures
effects:
  - target: {side: you, kind: monster, atk: {max: 1000}}
    do: {apply: {to: {of: target, face: up}, direct-attack: true, until: turn}}
