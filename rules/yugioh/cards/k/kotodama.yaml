name: Kotodama
known-wrong: Flip monsters that it destroys as they are turned face-up keep their effects here, though by its ruling those are negated.
effects:
  - automatic: true
    if: {exists: &twins {kind: monster, face: up, where: {exists: {kind: monster, face: up, same: {name: candidate}, except: candidate}}}}
    do:
      - for-each: *twins
        do:
          apply: {to: it, note: duplicate, until: turn}
          if:
            exists:
              kind: monster
              face: up
              same: {name: it}
              except: it
              where: {any: [{none: {of: it, older-than: candidate}}, {none: {of: self, older-than: candidate}}]}
      - destroy: {<<: *twins, noted-here: duplicate, count: all}
