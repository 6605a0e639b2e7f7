name: Trap Stun
nicknames: stun
effects:
  - do:
      - apply: {to: {kind: trap, except: self}, negated: true, until: turn}
      - apply: {silence: {kind: trap, from: field}, until: turn}
