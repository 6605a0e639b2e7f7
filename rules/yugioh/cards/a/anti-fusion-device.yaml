name: Anti-Fusion Device
effects:
  - {target: {subtype: fusion, face: up}, do: {destroy: {of: target, face: up}}}
