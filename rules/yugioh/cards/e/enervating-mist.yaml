name: Enervating Mist
effects:
  - continuous: {player: opponent, hand-limit: 5}
