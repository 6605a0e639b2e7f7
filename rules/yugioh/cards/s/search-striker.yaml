name: Search Striker
effects:
  - when: {battle-begins: self}
    if: {exists: {of: attack-target, face: down}}
    optional: true
    do:
      destroy: attack-target
      and:
        later:
          when: battle-phase-ends
          until: turn
          do:
            - {change-position: {of: self, position: attack}, to: defense}
            - apply: {cannot: change-position, until: {end-of: turn, turn: you, next: true}}
