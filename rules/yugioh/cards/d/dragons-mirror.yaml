name: Dragon's Mirror
effects:
  - do: {fusion-summon: {race: Dragon}, materials: {from: [monsters, graveyard]}, banishing: true}
