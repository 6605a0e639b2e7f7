name: Gravekeeper's Guard
effects:
  - {when: {flipped: self}, target: {side: opponent, kind: monster}, do: {to-hand: target}}
