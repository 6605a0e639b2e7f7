name: Fake Trap
effects:
  - answers:
      - &certain {by: opponent, would: {destroy: &traps {side: you, kind: trap, hidden: true, except: self}}}
      - {by: opponent, targets: *traps, could: toss, would: {destroy: *traps, maybe: true}}
    do:
      destroy: self
      and: {apply: {to: *traps, immune: {against: destruction, by-card: {answered: true}}, until: turn}}
errata:
  - from: unknown
    erratum: It cannot answer an effect that destroys only by chance.
    revise: {1: {answers: *certain}}
