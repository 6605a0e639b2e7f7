name: Sage of Stillness
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    do: {apply: {player: opponent, cannot: activate-card, to: {from: anywhere, side: both, kind: trap, hidden: true}, until: {end-of: turn, next: true, only-then: true}}}
errata:
  - from: unknown
    erratum: It must survive the battle for its effect to activate.
    revise: {1: {from: field}}
