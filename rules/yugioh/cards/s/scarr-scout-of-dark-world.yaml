name: Scarr, Scout of Dark World
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {to-hand: {from: deck, archetype: Dark World, level: {max: 4}}}}
