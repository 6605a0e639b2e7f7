name: Blue Thunder T-45
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    do: {summon-token: Thunder Option Token}
errata:
  - from: unknown
    erratum: It must survive the battle for its effect to activate.
    revise: {1: {from: field}}
