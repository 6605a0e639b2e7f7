name: Calming Magic
effects:
  - during: main
    if: phase-start
    do: {apply: {player: both, cannot: [normal-summon, flip-summon, special-summon], until: {end-of: turn, no-longer: {not: {during: end}}}}}
