name: Super Conductor Tyranno
effects:
  - {limit: turn, cost: [{forgo: attack, with: self}, {tribute: {count: 1}}], do: {damage: 1000}}
