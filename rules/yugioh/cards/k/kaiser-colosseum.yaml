name: Kaiser Colosseum
effects:
  - if: {exists: &own {side: you, kind: monster}}
    continuous: {player: opponent, most-cards: {count: *own}}
