name: Nega-Ton Corepanel
effects:
  - answers: {kind: monster}
    if: [{exists: {side: you, kind: monster, archetype: Koa'ki Meiru}}, {exists: {from: graveyard, name: Iron Core of Koa'ki Meiru}}]
    do: {negate-activation: true, and: {destroy: answered}}
