name: Pinch Hopper
effects:
  - when: {sent-to-graveyard: self, from: field, player: you}
    from: graveyard
    optional: true
    do: {special-summon: {from: hand, race: Insect}}
