name: Book of Moon
nicknames: [book, bom]
effects:
  - {target: {kind: monster, face: up}, do: {change-position: target, to: set}}
