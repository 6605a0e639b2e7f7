name: Doctor Cranium
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    cost: {pay-life: 800}
    do: {to-hand: {from: deck, race: Psychic}}
