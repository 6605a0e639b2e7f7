name: Curse of Anubis
effects:
  - if: {exists: &cursed {kind: monster, subtype: effect, not: {subtype: normal}, face: up}}
    do:
      - {change-position: {<<: *cursed, count: all}, to: defense, required: false}
      - apply: {to: {<<: *cursed, count: all}, original: {def: 0}, cannot: change-position, until: turn}
