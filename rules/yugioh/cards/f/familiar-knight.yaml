name: Familiar Knight
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do:
      - {special-summon: {from: hand, level: 4}, optional: true}
      - {who: opponent, special-summon: {from: hand, level: 4}, optional: true}
