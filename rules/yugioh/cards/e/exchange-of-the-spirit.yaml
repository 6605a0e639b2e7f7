name: Exchange of the Spirit
effects:
  - if: &yours {compare: {count: {from: graveyard}}, min: 15}
    cost: {pay-life: 1000}
    do:
      - {pick: {from: deck, side: both, count: all}, as: decks, required: false}
      - to-deck: {from: graveyard, side: both, count: all}
      - {return-to-graveyard: decks, required: false}
errata:
  - from: 2015-03-19
    erratum: Both graveyards need 15 cards, and it may be used once in a duel.
    revise:
      1:
        if: [*yours, {compare: {count: {from: graveyard, side: opponent}}, min: 15}]
        limit: {per: duel, by-name: true}
