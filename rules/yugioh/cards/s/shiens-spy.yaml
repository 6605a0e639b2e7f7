name: Shien's Spy
effects:
  - {target: {side: you, kind: monster, face: up}, do: {take-control: {of: target, face: up}, player: opponent, until: end-phase}}
