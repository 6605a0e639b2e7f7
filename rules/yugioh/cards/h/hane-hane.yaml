name: Hane-Hane
effects:
  - {when: {flipped: self}, target: {kind: monster}, do: {to-hand: target}}
