name: Terra Firma Gravity
effects:
  - turn: opponent
    during: battle
    if: {exists: {side: you, kind: monster, name: Elemental HERO Terra Firma}}
    do:
      apply:
        to: {side: opponent, kind: monster, level: {max: 4}}
        attack-targets: {only: {name: Elemental HERO Terra Firma}}
        must-attack: true
        until: turn
