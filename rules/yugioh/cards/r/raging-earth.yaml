name: Raging Earth
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {destroy: {from: monsters, any: [{face: down}, {attribute: [DARK, LIGHT, WATER, FIRE, WIND, DIVINE]}], count: all}}
