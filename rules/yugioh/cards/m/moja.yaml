name: Moja
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    target: {from: graveyard, race: Beast, level: 4}
    do: {to-hand: target}
