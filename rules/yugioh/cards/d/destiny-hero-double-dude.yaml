name: Destiny HERO - Double Dude
limits: no-special-summon
effects:
  - continuous: {attacks: 2}
  - automatic: true
    always: true
    from: graveyard
    when: {destroyed: self, to: graveyard}
    do: {apply: {note: newly-destroyed, until: {end-of: standby-phase, turn: you}}}
  - when: {standby-phase: you}
    from: graveyard
    optional: true
    if: {is: {noted: newly-destroyed}}
    do: {summon-token: Double Dude Token, count: 2, if: {exists: self}, required: true}
