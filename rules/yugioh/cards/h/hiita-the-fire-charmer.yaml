name: Hiita the Fire Charmer
effects:
  - when: {flipped: self}
    target: {side: opponent, attribute: FIRE}
    do:
      take-control: {of: target, attribute: FIRE}
      if: {is: {from: monsters, face: up, doomed: false, yours: true}}
      until: {no-longer: [{is: {face: up}}, {exists: {of: target, any: [{face: down}, {attribute: FIRE}]}}]}
errata:
  - from: unknown
    erratum: The attribute matters only when the target is picked.
    revise: {1: {do: {take-control: target, if: {is: {from: monsters, face: up, doomed: false}}, until: {no-longer: {is: {face: up}}}}}}
