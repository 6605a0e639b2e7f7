name: Light of Intervention
effects:
  - continuous: {player: both, sets-face-up: true, cannot: turn-face-down}
