name: Silent Abyss
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {destroy: {kind: monster, any: [{face: down}, {attribute: [DARK, LIGHT, EARTH, FIRE, WIND, DIVINE]}], count: all}}
