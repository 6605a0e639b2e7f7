name: Spirit Elimination
effects:
  - do:
      - apply: {player: you, banishes-from-field: true, until: turn}
      - apply: {to: {from: graveyard, side: you, kind: monster}, cannot: banish, until: turn}
