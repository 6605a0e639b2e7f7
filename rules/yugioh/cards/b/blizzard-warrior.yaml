name: Blizzard Warrior
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    do: {look: {top: 1, side: opponent}, as: seen, and: {to-deck: seen, place: either}}
errata:
  - from: unknown
    erratum: It must survive the battle for its effect to activate.
    revise: {1: {from: field}}
