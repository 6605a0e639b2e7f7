name: Sinister Serpent
effects:
  - {when: {standby-phase: you}, from: graveyard, optional: true, repeatable: true, do: {to-hand: self}}
errata:
  - from: 2015-03-19
    erratum: Once per turn by name, and a copy is banished from your graveyard in the opponent's next end phase.
    revise:
      1:
        limit: {per: turn, by-name: true}
        do: [{to-hand: self}, {later: {when: {end-phase: opponent}, do: {banish: {from: graveyard, name: Sinister Serpent}}}}]
