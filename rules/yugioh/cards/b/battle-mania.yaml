name: Battle Mania
effects:
  - turn: opponent
    during: standby
    if: {exists: {side: opponent, kind: monster, face: up}}
    do:
      - {change-position: {side: opponent, kind: monster, face: up, count: all}, to: attack, required: false}
      - for-each: {side: opponent, kind: monster}
        do:
          - apply: {to: it, must-attack: true, until: turn}
          - apply: {to: {of: it, face: up}, cannot: change-position, until: turn}
