name: Greenkappa
effects:
  - {when: {flipped: self}, target: {from: spells, face: down, count: 2}, do: {destroy: {of: target, face: down}}}
