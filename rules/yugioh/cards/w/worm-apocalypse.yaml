name: Worm Apocalypse
effects:
  - {when: {flipped: self}, target: {kind: [spell, trap]}, do: {destroy: target}}
