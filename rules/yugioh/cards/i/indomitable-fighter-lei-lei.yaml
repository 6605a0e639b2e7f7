name: Indomitable Fighter Lei Lei
effects:
  - automatic: true
    when: battle-phase-ends
    if: {is: {attacked: true}}
    do:
      - {change-position: self, to: defense}
      - {apply: {cannot: change-position, until: {end-of: turn, turn: you, next: true}}}
