name: Snowman Eater
nicknames: snowman
effects:
  - {when: {flipped: self}, target: {kind: monster, face: up}, do: {destroy: {of: target, face: up}}}
