name: Witch of the Black Rose
limits: no-special-summon
effects:
  - when: {summoned: self, how: normal}
    if: {none: {side: you, except: self}}
    do:
      draw: 1
      as: drawn
      and: {reveal: drawn}
      then: {do: [{send: drawn}, {destroy: self}], if: {exists: {of: drawn, kind: [spell, trap]}}}
