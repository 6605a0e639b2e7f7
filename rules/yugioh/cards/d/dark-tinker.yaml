name: Dark Tinker
effects:
  - when: {sent-to-graveyard: self, from: field, player: you}
    from: graveyard
    do: {look: {top: 1}, as: seen, and: {to-deck: seen, place: either}}
