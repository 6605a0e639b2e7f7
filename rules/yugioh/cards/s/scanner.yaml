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
errata:
  - until: 2010-08-31
    erratum: What it has copied outlasts the negation of its effects.
    revise:
      1:
        do:
          pick: {of: self, face: up}
          if: {exists: target}
          as: copier
          and:
            apply:
              to: copier
              becomes: {name: {of: target}, archetype: {of: target}, attribute: {of: target}}
              fix: {level: {level: target}, atk: {atk: target}, def: {def: target}}
              instead: {of: leaving-the-field, goes: banished}
              until: end-phase
