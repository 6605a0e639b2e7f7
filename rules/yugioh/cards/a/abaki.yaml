name: Abaki
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {damage: 500, player: both}}
