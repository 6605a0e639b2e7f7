name: Code A Ancient Ruins
effects:
  - automatic: true
    when: {destroyed: {archetype: Alien}, from: monsters, was: face-up}
    if: {not: [{attack: set}, {exists: {of: subject, past: {destroyed: any, cause: battle}}}]}
    do: {add-counter: A}
  - from: spells
    limit: turn
    cost: {remove-counter: A, count: 2, among: {from: field}}
    target: {from: graveyard, kind: monster, archetype: Alien}
    do: {special-summon: target}
errata:
  - from: unknown
    erratum: An Alien that an attack has turned face-up counts too.
    revise: {1: {if: null}}
