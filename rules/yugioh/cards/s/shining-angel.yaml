name: Shining Angel
nicknames: shining
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, attribute: LIGHT, atk: {max: 1500}}, position: attack}
