name: Koa'ki Meiru Boulder
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, any: [{name: Iron Core of Koa'ki Meiru}, {archetype: Koa'ki Meiru, level: {max: 4}}]}}
