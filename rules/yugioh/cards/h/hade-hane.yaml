name: Hade-Hane
effects:
  - {whenever: {flipped: self}, optional: true, target: {kind: monster, count: {max: 3}}, do: {to-hand: target}}
