name: Scanner
effects:
  - limit: turn
    target: {from: banished, side: opponent, kind: monster}
    do:
      if: [{exists: target}, {is: {face: up}}]
      apply:
        becomes: {name: {of: target}, archetype: {of: target}, attribute: {of: target}}
        fix: {level: {level: target}, atk: {atk: target}, def: {def: target}}
        instead: {of: leaving-the-field, goes: banished}
        until: end-phase
