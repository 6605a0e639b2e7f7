name: Needle Worm
effects:
  - {when: {flipped: self}, do: {mill: 5, player: opponent}}
