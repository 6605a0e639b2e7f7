name: Bad Reaction to Simochi
effects:
  - continuous: {player: opponent, instead: {of: gaining-life, do: {damage: that-much}}}
