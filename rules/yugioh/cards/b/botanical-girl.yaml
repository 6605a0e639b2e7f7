name: Botanical Girl
effects:
  - when: {sent-to-graveyard: self, from: field}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, race: Plant, def: {max: 1000}}}
