name: Raigeki Break
nicknames: [r break, geki break]
effects:
  - {cost: {discard: {count: 1}}, target: {from: field}, do: {destroy: target}}
