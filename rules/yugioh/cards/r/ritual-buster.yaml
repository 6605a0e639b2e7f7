name: Ritual Buster
effects:
  - when: {summoned: any, how: ritual}
    do: {apply: {player: opponent, cannot-activate: {kind: [spell, trap]}, until: {end-of: standby-phase, turn: you}}}
