name: Nimble Momonga
nicknames: momonga
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do:
      gain-life: 1000
      then: {special-summon: {from: deck, name: Nimble Momonga, count: {min: 1}}, position: set, optional: true}
