name: Primal Seed
effects:
  - if: {exists: {name: [Black Luster Soldier - Envoy of the Beginning, Chaos Emperor Dragon - Envoy of the End]}}
    target: {from: banished, count: 2}
    do: {to-hand: target, if: {compare: {count: {of: target, from: banished}}, min: 2}, required: true}
