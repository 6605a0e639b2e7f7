name: Senet Switch
effects:
  - {from: spells, limit: turn, target: {side: you, from: monsters}, do: {shift: target}}
