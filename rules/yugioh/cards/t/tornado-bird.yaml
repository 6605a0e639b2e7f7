name: Tornado Bird
effects:
  - {when: {flipped: self}, target: {kind: [spell, trap], count: 2}, do: {to-hand: target}}
