name: Miracle Fertilizer
nicknames: fertilizer
effects:
  - from: field
    limit: turn
    if: {not-done: turn-summon}
    target: {from: graveyard, race: Plant}
    do:
      special-summon: target
      as: revived
      and:
        - apply: {player: you, cannot: [normal-summon, set-fighter], until: turn}
        - later: {when: {leaves-field: revived}, do: {destroy: {of: self, negated: false}}}
errata:
  - from: unknown
    erratum: The turn's normal summon is given up on activation.
    revise:
      1:
        pledge: {apply: {player: you, cannot: [normal-summon, set-fighter], until: turn}}
        do:
          special-summon: target
          as: revived
          and: {later: {when: {leaves-field: revived}, do: {destroy: {of: self, negated: false}}}}
