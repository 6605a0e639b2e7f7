name: Golden Homunculus
effects:
  - continuous: {gain: {atk: &size {count: {from: banished}, times: 300}, def: *size}}
