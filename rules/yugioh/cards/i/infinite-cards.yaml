name: Infinite Cards
effects:
  - continuous: {player: both, hand-limit: none}
