name: 'Flying Kamakiri #1'
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, attribute: WIND, atk: {max: 1500}}, position: attack}
