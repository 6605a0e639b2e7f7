name: Bite Shoes
effects:
  - {when: {flipped: self}, target: {kind: monster, face: up}, do: {change-position: {of: target, face: up}}}
