name: Hiita the Fire Charmer
effects:
  - when: {flipped: self}
    target: {side: opponent, attribute: FIRE}
    do:
      take-control: {of: target, attribute: FIRE}
      if: {is: {from: monsters, face: up, doomed: false}}
      until: {no-longer: [{is: {face: up}}, {exists: {of: target, any: [{face: down}, {attribute: FIRE}]}}]}
