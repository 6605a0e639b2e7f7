name: Scanner
effects:
  - limit: turn
    target: {from: banished, side: opponent, kind: monster}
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
errata:
  - from: unknown
    erratum: What it has copied ends when its effects are negated.
    revise:
      1:
        do:
          if: [{exists: target}, {is: {face: up}}]
          apply:
            becomes: {name: {of: target}, archetype: {of: target}, attribute: {of: target}}
            fix: {level: {level: target}, atk: {atk: target}, def: {def: target}}
            instead: {of: leaving-the-field, goes: banished}
            until: end-phase
