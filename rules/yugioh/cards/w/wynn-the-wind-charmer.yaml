name: Wynn the Wind Charmer
effects:
  - when: {flipped: self}
    target: {side: opponent, attribute: WIND}
    do:
      take-control: {of: target, attribute: WIND}
      if: {is: {from: monsters, face: up, doomed: false, yours: true}}
      until: {no-longer: [{is: {face: up}}, {exists: {of: target, any: [{face: down}, {attribute: WIND}]}}]}
errata:
  - from: unknown
    erratum: The attribute matters only when the target is picked.
    revise: {1: {do: {take-control: target, if: {is: {from: monsters, face: up, doomed: false}}, until: {no-longer: {is: {face: up}}}}}}
