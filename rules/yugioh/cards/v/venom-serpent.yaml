name: Venom Serpent
effects:
  - {limit: turn, target: {side: opponent, kind: monster, face: up}, do: {add-counter: venom, on: target}}
