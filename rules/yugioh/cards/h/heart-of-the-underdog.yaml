name: Heart of the Underdog
effects:
  - when: {drawn: {kind: monster, subtype: normal}, player: you}
    from: spells
    turn: you
    during: draw
    optional: true
    cost: {pick: {of: subject, count: 1}}
    do: {draw: 1}
