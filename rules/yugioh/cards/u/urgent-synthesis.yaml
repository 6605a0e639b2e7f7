name: Urgent Synthesis
effects:
  - cost: {to-deck: {from: graveyard, name: Iron Core of Koa'ki Meiru}}
    do: {special-summon: {from: [hand, graveyard], archetype: Koa'ki Meiru, level: {max: 4}}}
