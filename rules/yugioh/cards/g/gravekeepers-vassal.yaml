name: Gravekeeper's Vassal
effects:
  - continuous: {player: opponent, instead: {of: damage, cause: battle, other: self, do: {damage: that-much}}}
