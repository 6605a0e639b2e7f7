name: Firestorm Prominence
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {destroy: {from: monsters, any: [{face: down}, {attribute: [DARK, LIGHT, EARTH, WATER, WIND, DIVINE]}], count: all}}
