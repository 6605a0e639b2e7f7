name: Gokipon
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, race: Insect, atk: {max: 1500}}}
