name: Neko Mane King
effects:
  - when: {sent-to-graveyard: self, cause: effect, by: opponent, player: you}
    from: graveyard
    turn: opponent
    do: {skip: rest-of-turn}
