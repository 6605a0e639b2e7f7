name: Iron Core Immediate Disposal
effects:
  - do: {send: {from: deck, name: Iron Core of Koa'ki Meiru}}
