name: Desertapir
effects:
  - {when: {flipped: self}, target: {kind: monster, face: up, not: {name: Desertapir}}, do: {change-position: target, to: set}}
