name: Checkmate
effects:
  - cost: {tribute: {archetype: Archfiend}}
    target: {side: you, kind: monster, name: Terrorking Archfiend}
    do: {apply: {to: {of: target, face: up}, direct-attack: true, until: turn}}
