name: Gadget Hauler
effects:
  - limit: turn
    do:
      send: {from: hand, kind: monster, archetype: Morphtronic, count: {min: 1}}
      if: {is: {face: up}}
      required: true
      as: sent
      and: {apply: {gain: {atk: {count: {of: sent, from: graveyard}, times: 800}}}}
