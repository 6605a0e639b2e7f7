name: Huge Revolution
effects:
  - turn: you
    during: [main, main2]
    if:
      - exists: {side: you, name: People Running About}
      - exists: {side: you, name: Oppressed People}
      - exists: {side: you, name: United Resistance}
      - exists: {side: opponent, from: [hand, field]}
    do:
      - {send: {side: opponent, from: hand, count: all}, required: false}
      - {destroy: {side: opponent, count: all}, required: false}
