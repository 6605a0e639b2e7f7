name: Mokey Mokey King
fusion: [{name: Mokey Mokey, count: 3}]
effects:
  - when: {leaves-field: self, was: face-up}
    from: [graveyard, banished, extra]
    optional: true
    do: {special-summon: {from: graveyard, name: Mokey Mokey, count: as-many}}
errata:
  - from: unknown
    erratum: It does not trigger in the extra deck.
    revise: {1: {from: [graveyard, banished]}}
