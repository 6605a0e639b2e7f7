name: Shark Cruiser
effects:
  - whenever: {destroyed: self, from: field, was: face-up, cause: effect, by: opponent, player: you}
    from: [graveyard, banished]
    optional: true
    do: {special-summon: {from: deck, attribute: WATER, level: {max: 4}, count: {max: 2}}}
