name: Giant Rat
nicknames: rat
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, attribute: EARTH, atk: {max: 1500}}, position: attack}
