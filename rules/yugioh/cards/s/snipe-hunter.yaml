name: Snipe Hunter
effects:
  - cost: {discard: {count: 1}}
    target: {from: field}
    do: {roll: 1, and: {cases: rolled, results: {2-5: {destroy: target}}}}
