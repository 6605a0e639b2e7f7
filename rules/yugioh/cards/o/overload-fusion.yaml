name: Overload Fusion
nicknames: overload
effects:
  - do: {fusion-summon: {attribute: DARK, race: Machine}, materials: {from: [monsters, graveyard]}, banishing: true}
