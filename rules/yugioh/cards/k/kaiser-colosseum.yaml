name: Kaiser Colosseum
effects:
  - if: {exists: &own {side: you, kind: monster}}
    continuous: {player: opponent, most-fighters: {count: *own}}
