name: Reckless Greed
nicknames: reckless
effects:
  - do: {draw: 2, and: {skip: draw, count: 2}}
errata:
  - from: unknown
    erratum: The draw phases are skipped even if nothing was drawn.
    revise: {1: {do: [{draw: 2}, {skip: draw, count: 2}]}}
