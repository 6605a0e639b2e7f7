name: Goblin of Greed
effects:
  - continuous: {player: both, cannot: discard-as-cost}
