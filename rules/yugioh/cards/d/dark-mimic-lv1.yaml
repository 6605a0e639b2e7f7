name: Dark Mimic LV1
effects:
  - {name: draw, when: {flipped: self}, do: {draw: 1}}
  - {use: level-up, into: Dark Mimic LV3}
