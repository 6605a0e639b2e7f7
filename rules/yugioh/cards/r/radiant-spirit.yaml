name: Radiant Spirit
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {destroy: {from: monsters, any: [{face: down}, {attribute: [DARK, EARTH, WATER, FIRE, WIND, DIVINE]}], count: all}}
