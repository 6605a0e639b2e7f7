name: Fear from the Dark
effects:
  - when: {sent-to-graveyard: self, from: [hand, deck], cause: effect, by: opponent, player: you}
    from: graveyard
    do: {special-summon: self}
