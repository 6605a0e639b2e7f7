name: Earthshaker
effects:
  - if: {compare: {count: {kind: monster, face: up}, distinct: attribute}, min: 2}
    do:
      - {declare: attribute, as: first}
      - {declare: attribute, except: [first], as: second}
      - {who: opponent, declare: {min: 1, max: 2}, as: which}
      - cases: which
        results: {1: {destroy: {attribute: first, count: all}}, 2: {destroy: {attribute: second, count: all}}}
