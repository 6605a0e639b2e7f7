name: Treeborn Frog
nicknames: treeborn
effects:
  - when: {standby-phase: you}
    from: graveyard
    if: &no-backrow {none: {side: you, any: [{kind: [spell, trap]}, {name: Treeborn Frog}]}}
    optional: true
    repeatable: true
    do: {special-summon: self, if: *no-backrow, required: true}
errata:
  - from: 2017-03-30
    erratum: Each copy may try once in a turn, for as long as it stays in the graveyard.
    revise: {1: {repeatable: false}}
