name: Core Compression
effects:
  - {cost: [{reveal: {name: Iron Core of Koa'ki Meiru}}, {discard: {kind: monster, archetype: Koa'ki Meiru}}], do: {draw: 2}}
