name: Life Absorbing Machine
effects:
  - when: {standby-phase: you}
    from: spells
    if: {happened: &paid {pays-life: you, within: your-last-turn}}
    do: {for-each-time: *paid, do: {gain-life: {that-much: true, half: true}}}
errata:
  - from: unknown
    erratum: Half of the total is gained at once.
    revise: {1: {do: {gain-life: {how-often: *paid, sum: true, half: true}}}}
