name: Destruction Cyclone
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {destroy: {from: monsters, any: [{face: down}, {attribute: [DARK, LIGHT, EARTH, WATER, FIRE, DIVINE]}], count: all}}
