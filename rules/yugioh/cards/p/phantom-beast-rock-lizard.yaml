name: Phantom Beast Rock-Lizard
effects:
  - from: hand
    continuous: {tributes: {count: 1, each: {any: [{archetype: Phantom Beast}, {name: Gazelle the King of Mythical Beasts}]}}}
  - {name: victory, when: {destroys-by-battle: self}, from: [field, graveyard, banished], do: {damage: 500}}
  - {name: revenge, when: {destroyed: self, cause: effect, by: opponent, player: you}, from: graveyard, do: {damage: 2000}}
