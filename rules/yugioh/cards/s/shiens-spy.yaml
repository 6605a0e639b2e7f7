name: Shien's Spy
effects:
  - {target: {side: you, kind: monster, face: up}, do: {take-control: target, player: opponent, until: end-phase}}
