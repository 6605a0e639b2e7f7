name: Agido
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do:
      roll: 1
      then:
        cases: rolled
        results:
          1-5: {special-summon: {from: graveyard, race: Fairy, level: rolled}, optional: true}
          6: {special-summon: {from: graveyard, race: Fairy, level: {min: 6}}, optional: true}
