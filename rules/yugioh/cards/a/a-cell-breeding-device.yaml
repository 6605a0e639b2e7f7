name: '"A" Cell Breeding Device'
effects:
  - {when: {standby-phase: you}, from: spells, target: {side: opponent, kind: monster, face: up}, do: {add-counter: A, on: target}}
