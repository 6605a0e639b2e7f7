name: Labyrinth of Nightmare
effects:
  - {from: field, when: end-phase, do: {change-position: {side: turn-player, kind: monster, face: up, count: all}}}
