name: Dark Calling
effects:
  - do: {fusion-summon: {mentions: {name: Dark Fusion}}, materials: {from: [hand, graveyard]}, banishing: true}
