name: Dharc the Dark Charmer
effects:
  - when: {flipped: self}
    target: {side: opponent, attribute: DARK}
    do:
      take-control: {of: target, attribute: DARK}
      if: {is: {from: monsters, face: up, doomed: false}}
      until: {no-longer: [{is: {face: up}}, {exists: {of: target, any: [{face: down}, {attribute: DARK}]}}]}
