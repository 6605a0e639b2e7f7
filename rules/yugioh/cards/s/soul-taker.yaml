name: Soul Taker
effects:
  - target: {side: opponent, kind: monster, face: up}
    do: {destroy: {of: target, face: up}, then: {gain-life: 1000, player: opponent}}
