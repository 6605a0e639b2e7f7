name: Shrink
effects:
  - target: {kind: monster, face: up}
    do: {apply: {to: target, original: {atk: {atk: target, value: printed, half: true}}, until: turn}}
errata:
  - from: unknown
    erratum: It halves the original ATK that the monster's own effect gives it, not only the printed one.
    revise: {1: {do: {apply: {to: target, original: {atk: {atk: target, value: original, half: true}}, until: turn}}}}
