name: Cold Wave
effects:
  - during: main
    if: phase-start
    do:
      apply:
        player: both
        cannot: [activate, set-card]
        to: {from: anywhere, kind: [spell, trap]}
        until: {end-of: turn, count: 2}
