name: DUCKER Mobile Cannon
effects:
  - {when: {flipped: self}, target: {from: graveyard, level: 4}, do: {to-hand: target}}
