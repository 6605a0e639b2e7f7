name: Mother Grizzly
nicknames: grizzly
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, attribute: WATER, atk: {max: 1500}}, position: attack}
