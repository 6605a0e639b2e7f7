name: '"A" Cell Incubator'
effects:
  - {automatic: true, when: {counter-removed: any, counter: A}, do: {add-counter: A}}
  - when: {destroyed: self, from: field}
    from: [graveyard, banished]
    if: {compare: &cells {counters: A, value: last}, min: 1}
    do: {add-counter: A, among: {kind: monster, face: up}, count: *cells}
