name: Babycerasaurus
effects:
  - {when: {destroyed: self, cause: effect}, from: graveyard, do: {special-summon: {from: deck, race: Dinosaur, level: {max: 4}}}}
