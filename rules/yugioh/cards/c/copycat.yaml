name: Copycat
effects:
  - when: {summoned: self}
    target: {side: opponent, kind: monster, face: up}
    do:
      apply: {fix: {atk: {atk: target, value: original}, def: {def: target, value: original}}}
      if: {exists: {of: target, face: up}}
