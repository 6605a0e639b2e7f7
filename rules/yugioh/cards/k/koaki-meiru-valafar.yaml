name: Koa'ki Meiru Valafar
effects:
  - {when: {end-phase: you}, automatic: true, always: true, do: {upkeep: {send: {from: hand, name: Iron Core of Koa'ki Meiru}}}}
  - {from: hand, always: true, continuous: {tributes: {count: 1, each: {archetype: Koa'ki Meiru}}}}
  - continuous: {immune: {against: destruction, by-card: {kind: trap}}, piercing: true}
