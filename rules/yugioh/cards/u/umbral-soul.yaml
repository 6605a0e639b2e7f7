name: Umbral Soul
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {destroy: {kind: monster, any: [{face: down}, {attribute: [LIGHT, EARTH, WATER, FIRE, WIND, DIVINE]}], count: all}}
