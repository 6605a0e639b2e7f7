name: Chaos Emperor Dragon - Envoy of the End
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    cost: [{banish: {from: graveyard, attribute: LIGHT}}, {banish: {from: graveyard, attribute: DARK}}]
  - name: end
    cost: {pay-life: 1000}
    do:
      send: &everything {from: [hand, field], side: both, count: all}
      as: sent
      then: {damage: {count: {of: sent, from: graveyard, side: both}, times: 300}}
errata:
  - from: 2018-11-21
    erratum: It cannot be revived. Its effect is its controller's only activation of the turn, and counts only the opponent's cards.
    limits: [no-normal-summon, no-special-summon]
    revise:
      end:
        limit: turn
        if: {not-done: activate}
        pledge: {apply: {player: you, cannot: activate, until: turn}}
        do:
          send: *everything
          as: sent
          then: {damage: {count: {of: sent, from: graveyard, side: opponent}, times: 300}}
