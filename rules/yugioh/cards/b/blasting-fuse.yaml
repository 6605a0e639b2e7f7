name: Blasting Fuse
effects:
  - if: &full {compare: {count: {column: {of: self}}}, min: 4}
    do: {destroy: {column: {of: self}, count: all}}
errata:
  - from: unknown
    erratum: In the second and fourth columns it also needs a card in the extra monster zone, which is never so here.
    revise: {1: {if: [*full, {is: {not: [{column: {from-right: 2}}, {column: {from-right: 4}}]}}]}}
