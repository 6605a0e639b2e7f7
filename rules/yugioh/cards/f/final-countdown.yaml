name: Final Countdown
effects:
  - cost: {pay-life: 2000}
    do:
      later:
        when: turn-ends
        repeat: true
        do:
          - apply: {player: you, note: {turns-counted: {noted: turns-counted, player: you, own: true, plus: 1}}}
          - {win: you, if: {compare: {noted: turns-counted, player: you, own: true}, min: 20}}
