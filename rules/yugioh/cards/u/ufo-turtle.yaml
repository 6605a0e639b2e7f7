name: UFO Turtle
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, attribute: FIRE, atk: {max: 1500}}, position: attack}
