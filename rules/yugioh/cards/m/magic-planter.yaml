name: Magic Planter
effects:
  - {cost: {send: {side: you, kind: trap, subtype: continuous, face: up}}, do: {draw: 2}}
