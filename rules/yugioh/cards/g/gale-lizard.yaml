name: Gale Lizard
effects:
  - {when: {flipped: self}, target: {side: opponent, kind: monster}, do: {to-hand: target}}
