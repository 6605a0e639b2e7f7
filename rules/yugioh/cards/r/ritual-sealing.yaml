name: Ritual Sealing
effects:
  - {target: {kind: monster, subtype: ritual, face: up}, do: {destroy: {of: target, face: up}}}
