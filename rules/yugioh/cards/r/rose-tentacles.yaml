name: Rose Tentacles
limits: no-special-summon
effects:
  - automatic: true
    when: {battle-phase-begins: you}
    do: {apply: {attacks: {count: {side: opponent, race: Plant}, plus: 1}, until: turn, lost-if-negated: true}}
  - when: {destroys-by-battle: self}
    if: {happened: {destroyed: any, race: Plant, cause: battle, player: opponent, within: battle}}
    do: {damage: 300}
