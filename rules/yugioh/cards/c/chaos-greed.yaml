name: Chaos Greed
effects:
  - {if: [{compare: {count: {from: banished}}, min: 4}, {none: {from: graveyard}}], do: {draw: 2}}
