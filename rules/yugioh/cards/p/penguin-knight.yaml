name: Penguin Knight
effects:
  - when: {sent-to-graveyard: self, from: deck, cause: effect, by: opponent}
    from: graveyard
    do: {to-deck: {from: graveyard, count: all}}
