name: Tyranno Infinity
effects:
  - continuous: {original: {atk: {count: {from: banished, race: Dinosaur}, times: 1000}}}
