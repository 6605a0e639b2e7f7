name: Vice Dragon
effects:
  - procedure: own
    if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]
    with: {original: {atk: 1000, def: 1200}}
