name: Light of Intervention
effects:
  - continuous:
      - {player: both, sets-face-up: true}
      - {player: both, cannot: turn-face-down, to: {from: anywhere, side: both, not: {kind: trap}, hidden: true}}
