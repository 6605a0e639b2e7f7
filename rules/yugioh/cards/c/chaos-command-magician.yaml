name: Chaos Command Magician
effects:
  - continuous: {silence: {kind: monster, targets: self, target-count: 1}}
