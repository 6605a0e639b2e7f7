name: Koa'ki Meiru Tornado
effects:
  - cost: {to-deck: {from: hand, name: Iron Core of Koa'ki Meiru}, place: top}
    do: {destroy: {side: opponent, kind: monster, summoned: special, count: all}}
