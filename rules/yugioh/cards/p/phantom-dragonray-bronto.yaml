name: Phantom Dragonray Bronto
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {original: {atk: 2300}}}
  - automatic: true
    when: battle-phase-ends
    if: {is: {gemini-status: true, battled: true}}
    do:
      - {change-position: self, to: defense}
      - {apply: {cannot: change-position, until: {end-of: turn, turn: you, next: true}}}
