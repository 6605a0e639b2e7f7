name: Non Aggression Area
effects:
  - turn: you
    during: standby
    cost: {discard: {count: 1}}
    do:
      apply: {player: opponent, cannot: [normal-summon, set-fighter, special-summon], until: {end-of: turn, turn: opponent, only-then: true}}
