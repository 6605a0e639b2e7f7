name: Birdface
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, optional: true, do: {to-hand: {from: deck, name: Harpie Lady}}}
