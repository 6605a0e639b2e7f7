name: Reptilianne Naga
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - name: petrify
    when: battle-phase-ends
    from: [field, graveyard, banished]
    if: {is: {any: [{battled: true}, {past: {destroyed: any, cause: battle}}]}}
    do: {apply: {to: {kind: monster, face: up, past: {battled: any, other: self}}, fix: {atk: 0}}}
  - name: turn
    when: {end-phase: you}
    if: {is: {position: defense}}
    do: {change-position: {of: self, face: up}, to: attack}
errata:
  - from: unknown
    erratum: It must still be on the field when the battle phase ends.
    revise: {petrify: {from: null}}
