name: Darksea Float
effects:
  - when: {destroyed: self, from: field, to: graveyard, cause: effect}
    from: graveyard
    do: {draw: 1, player: {owner: self}}
