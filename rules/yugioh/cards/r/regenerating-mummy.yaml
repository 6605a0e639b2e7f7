name: Regenerating Mummy
effects:
  - when: {sent-to-graveyard: self, from: hand, cause: effect, by: opponent, player: you}
    from: graveyard
    do: {to-hand: self}
