name: Shield Crush
effects:
  - {target: {kind: monster, position: defense}, do: {destroy: {of: target, position: defense}}}
