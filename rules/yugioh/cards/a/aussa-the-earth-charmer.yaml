name: Aussa the Earth Charmer
effects:
  - when: {flipped: self}
    target: {side: opponent, attribute: EARTH}
    do:
      take-control: {of: target, attribute: EARTH}
      if: {is: {from: monsters, face: up, doomed: false}}
      until: {no-longer: [{is: {face: up}}, {exists: {of: target, any: [{face: down}, {attribute: EARTH}]}}]}
