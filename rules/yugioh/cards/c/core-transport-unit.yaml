name: Core Transport Unit
effects:
  - {from: spells, limit: turn, cost: {discard: {count: 1}}, do: {to-hand: {from: deck, name: Iron Core of Koa'ki Meiru}}}
