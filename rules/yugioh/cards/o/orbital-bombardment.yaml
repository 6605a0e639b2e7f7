name: Orbital Bombardment
effects:
  - {cost: {send: {side: you, kind: monster, archetype: Alien}}, target: {kind: [spell, trap], except: self}, do: {destroy: target}}
