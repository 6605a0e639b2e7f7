name: UFOroid
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, race: Machine, atk: {max: 1500}}, position: attack}
