name: Spell Shattering Arrow
effects:
  - do: {destroy: {side: opponent, kind: spell, face: up, count: all}, as: gone, and: {damage: {count: gone, times: 500}}}
