name: Veil of Darkness
effects:
  - whenever: {drawn: {attribute: DARK}, player: you}
    from: spells
    turn: you
    during: draw
    optional: true
    cost: {pick: {of: subject, count: {min: 1}}, as: shown}
    do: {send: shown, as: sent, then: {draw: 1, optional: true, if: {exists: {of: sent, from: graveyard}}}}
