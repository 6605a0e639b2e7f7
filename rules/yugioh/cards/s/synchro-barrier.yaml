name: Synchro Barrier
effects:
  - cost: {tribute: {subtype: synchro}}
    do: {apply: {player: you, instead: {of: damage}, until: {end-of: end-phase, next: true}}}
