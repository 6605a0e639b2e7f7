name: Offerings to the Doomed
effects:
  - {target: {kind: monster, face: up}, do: [{destroy: {of: target, face: up}}, {skip: draw}]}
