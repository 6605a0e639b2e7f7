name: Pineapple Blast
effects:
  - when: {summoned: you, how: normal}
    if: &outnumbered {compare: {count: {side: opponent, kind: monster}}, above: &yours {count: {side: you, kind: monster}}}
    do:
      if: *outnumbered
      do:
        - {pick: {side: opponent, kind: monster, count: *yours, chooser: opponent}, as: kept}
        - destroy: {side: opponent, kind: monster, except: kept, count: all}
