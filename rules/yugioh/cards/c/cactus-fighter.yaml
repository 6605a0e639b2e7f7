name: Cactus Fighter
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    do: {summon-token: Needle Token, onto: opponent, position: defense}
errata:
  - from: unknown
    erratum: It must survive the battle for its effect to activate.
    revise: {1: {from: field}}
