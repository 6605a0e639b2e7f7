name: Absolute End
effects:
  - turn: opponent
    during: [draw, standby, main, battle]
    do:
      - {redirect-attack: direct, required: false}
      - later: {when: {attack-declared: opponent}, repeat: true, until: turn, do: {redirect-attack: direct}}
