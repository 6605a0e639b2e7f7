name: Darknight Parshath
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    optional: true
    cost: {banish: {from: graveyard, attribute: DARK}}
    do: {draw: 1}
  - continuous: {gain: {atk: {count: {from: graveyard, attribute: DARK}, times: 100}}}
errata:
  - from: unknown
    erratum: It must survive the battle for its effect to activate.
    revise: {1: {from: field}}
