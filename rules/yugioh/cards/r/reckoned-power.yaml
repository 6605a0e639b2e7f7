name: Reckoned Power
effects:
  - cost: {reveal: {name: Iron Core of Koa'ki Meiru}}
    do: {destroy: {from: spells, side: opponent, face: down, count: all}}
