name: Ojamagic
known-wrong: It may be chained above a trap that triggers with it here, such as Dark Coffin, though its ruling puts it below.
effects:
  - when: {sent-to-graveyard: self, from: [hand, field]}
    from: graveyard
    do: {to-hand: {from: deck, name: [Ojama Green, Ojama Yellow, Ojama Black], count: 3, distinct: name}}
