name: Makyura the Destructor
nicknames: makyura
effects:
  - automatic: true
    from: graveyard
    when: {sent-to-graveyard: self}
    always: true
    do: {apply: {player: you, to: {from: hand, kind: trap}, usable-from-hand: true, until: turn}}
errata:
  - from: 2020-09-24
    erratum: It is a trigger of leaving the monster zone, once per turn by name, and frees only one trap.
    effects:
      - when: {sent-to-graveyard: self, from: monsters}
        from: graveyard
        limit: {per: turn, by-name: true}
        do:
          - apply: {player: you, note: {traps-so-far: &traps {how-often: {activated: {kind: trap}, player: you, from: hand, other: self}}}, until: turn}
          - apply:
              player: you
              to: {from: hand, kind: trap}
              usable-from-hand: true
              until: {end-of: turn, no-longer: {compare: *traps, max: {noted: traps-so-far, player: you}}}
