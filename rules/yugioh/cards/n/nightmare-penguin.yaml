name: Nightmare Penguin
effects:
  - continuous: {to: {side: you, attribute: WATER}, gain: {atk: 200}}
  - {when: {flipped: self}, target: {side: opponent}, do: {to-hand: target}}
