name: Mormolith
effects:
  - cost:
      tribute:
        attribute: EARTH
        face: up
        where: {exists: {kind: monster, except: candidate, lowest: def, def: {max: {atk: candidate}}}}
    do: {destroy: {kind: monster, def: {max: {atk: paid, value: last}}, count: all}, required: false}
