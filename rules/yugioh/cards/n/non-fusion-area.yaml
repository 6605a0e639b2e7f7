name: Non-Fusion Area
effects:
  - continuous: {player: both, cannot: fusion-summon}
