name: Mystic Tomato
nicknames: tomato
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, attribute: DARK, atk: {max: 1500}}, position: attack}
