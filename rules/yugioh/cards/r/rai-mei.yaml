name: Rai-Mei
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, attribute: LIGHT, level: {max: 2}}}
