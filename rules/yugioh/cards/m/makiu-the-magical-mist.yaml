name: Makiu, the Magical Mist
effects:
  - cost: {forgo: battle}
    target: {side: you, kind: monster, any: [{name: Summoned Skull}, {race: Thunder}]}
    do:
      destroy: {side: opponent, kind: monster, def: {max: {atk: target}}, count: all}
      if: {exists: {of: target, face: up}}
      required: true
