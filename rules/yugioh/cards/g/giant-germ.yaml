name: Giant Germ
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do:
      damage: 500
      then: {special-summon: {from: deck, name: Giant Germ, count: {min: 1}}, position: attack, optional: true}
