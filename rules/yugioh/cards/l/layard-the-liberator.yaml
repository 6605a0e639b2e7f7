name: Layard the Liberator
effects:
  - use: after-each
    card: {kind: trap, card: {subtype: counter}}
    do: {to-hand: {from: banished, race: Fairy, count: 2}, if: {compare: {count: {from: banished, race: Fairy}}, min: 2}}
