name: King's Knight
effects:
  - when: {summoned: self, how: normal}
    if: {exists: {side: you, name: Queen's Knight}}
    optional: true
    do: {special-summon: {from: deck, name: Jack's Knight}}
