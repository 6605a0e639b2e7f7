name: Gren Maju Da Eiza
nicknames: gren maju
effects:
  - continuous: {base: {atk: &size {count: {from: banished}, times: 400}, def: *size}}
