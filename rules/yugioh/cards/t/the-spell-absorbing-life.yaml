name: The Spell Absorbing Life
effects:
  - if: {any: [{exists: {kind: monster, face: down}}, {exists: {kind: monster, subtype: effect, not: {subtype: normal}}}]}
    do:
      - {change-position: {kind: monster, face: down, count: all}, to: defense, quietly: flip, required: false}
      - gain-life: {count: {kind: monster, subtype: effect, not: {subtype: normal}}, times: 400}
