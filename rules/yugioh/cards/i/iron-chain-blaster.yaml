name: Iron Chain Blaster
effects:
  - {limit: turn, cost: {send: {side: you, kind: monster, archetype: Iron Chain, face: up}}, do: {damage: 800}}
