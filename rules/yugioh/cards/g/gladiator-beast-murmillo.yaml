name: Gladiator Beast Murmillo
nicknames: murmillo
effects:
  - {use: tagged-in, target: {kind: monster, face: up}, do: {destroy: {of: target, face: up}}}
  - {use: tag-out}
