name: Lost Guardian
effects:
  - continuous: {original: {def: {count: {from: banished, race: Rock}, times: 700}}}
