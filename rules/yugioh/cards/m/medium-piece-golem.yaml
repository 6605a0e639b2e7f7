name: Medium Piece Golem
effects:
  - when: {summoned: self}
    if: {exists: {side: you, name: Big Piece Golem}}
    optional: true
    do: {special-summon: {from: deck, name: Small Piece Golem}, with: {negated: true}}
