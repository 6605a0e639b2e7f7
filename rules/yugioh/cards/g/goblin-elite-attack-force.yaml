name: Goblin Elite Attack Force
effects:
  - automatic: true
    when: battle-phase-ends
    if: {is: {past: attack-declared, battled: true}}
    do:
      - {change-position: self, to: defense}
      - {apply: {cannot: change-position, until: {end-of: turn, turn: you, next: true}}}
