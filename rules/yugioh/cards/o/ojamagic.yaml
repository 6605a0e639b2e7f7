name: Ojamagic
effects:
  - when: {sent-to-graveyard: self, from: [hand, field]}
    from: graveyard
    do: {to-hand: {from: deck, name: [Ojama Green, Ojama Yellow, Ojama Black], count: 3, distinct: name}}
