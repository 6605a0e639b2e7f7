name: Volcanic Counter
effects:
  - when: {takes-battle-damage: you}
    from: graveyard
    do:
      banish: self
      then: {damage: {battle-damage: you}, if: {exists: {from: graveyard, attribute: FIRE, not: {name: Volcanic Counter}}}}
