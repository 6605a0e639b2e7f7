name: Dark Jeroid
effects:
  - {when: {summoned: self}, target: {kind: monster, face: up}, do: {apply: {to: {of: target, face: up}, gain: {atk: -800}}}}
