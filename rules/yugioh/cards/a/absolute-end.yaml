name: Absolute End
effects:
  - turn: opponent
    during: [draw, standby, main, battle]
    do:
      - {redirect-attack: direct, required: false}
      - apply: {to: {side: you, kind: monster}, does-not-block: true, until: turn}
      - later: {when: {attack-declared: opponent}, repeat: true, until: turn, do: {redirect-attack: direct}}
