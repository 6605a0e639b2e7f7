name: Rose Tentacles
limits: no-special-summon
effects:
  - automatic: true
    when: {battle-phase-begins: you}
    do: {apply: {attacks: {count: {side: opponent, race: Plant}, plus: 1}, until: turn, lost-if-negated: true}}
  - when: {destroys-by-battle: self}
    if: {happened: {destroyed: any, race: Plant, cause: battle, player: opponent, within: battle}}
    do: {damage: 300}
errata:
  - from: unknown
    erratum: It deals its damage even if it is destroyed in the same battle.
    revise: {2: {from: [field, graveyard, banished]}}
