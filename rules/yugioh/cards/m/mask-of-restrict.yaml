name: Mask of Restrict
nicknames: mask
effects:
  - continuous: {player: both, cannot: tribute}
