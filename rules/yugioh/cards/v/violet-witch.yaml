name: Violet Witch
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {to-hand: {from: deck, race: Plant, def: {max: 1500}}}}
