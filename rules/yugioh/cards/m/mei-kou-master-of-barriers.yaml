name: Mei-Kou, Master of Barriers
effects:
  - {cost: {tribute: self}, target: {kind: [spell, trap], subtype: continuous}, do: {destroy: target}}
