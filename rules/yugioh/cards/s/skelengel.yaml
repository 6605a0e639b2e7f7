name: Skelengel
effects:
  - {when: {flipped: self}, do: {draw: 1}}
