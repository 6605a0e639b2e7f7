name: Fake Trap
effects:
  - answers: {by: opponent, would: {destroy: &traps {side: you, kind: trap, hidden: true, except: self}}}
    do:
      - apply: {to: *traps, immune: {against: destruction, by-card: {answered: true}}, until: turn}
      - destroy: self
