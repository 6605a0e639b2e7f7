name: Worm Dimikles
effects:
  - {when: {flipped: self}, do: {apply: {gain: {atk: 300, def: 300}}}}
