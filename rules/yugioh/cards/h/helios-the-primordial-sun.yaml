name: Helios - The Primordial Sun
effects:
  - continuous: {base: {atk: &exiles {count: {from: banished, side: both, kind: monster}, times: 100}, def: *exiles}}
