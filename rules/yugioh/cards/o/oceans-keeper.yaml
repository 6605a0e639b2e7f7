name: Ocean's Keeper
effects:
  - continuous: {piercing: true}
  - when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    do: {to-hand: {from: deck, name: [Thousand-Eyes Jellyfish, Cranium Fish]}}
