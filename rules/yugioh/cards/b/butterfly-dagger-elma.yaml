name: Butterfly Dagger - Elma
effects:
  - continuous: {to: host, gain: {atk: 300}}
  - when: {destroyed: self, from: field, cause: effect, to: graveyard}
    from: graveyard
    if: [&worn {compare: {count: host}, min: 1}, {not: {during: damage-step}}]
    optional: true
    do: {to-hand: self}
errata:
  - from: unknown
    erratum: It may return in the damage step too.
    revise: {2: {if: *worn}}
