name: Bad Reaction to Simochi
nicknames: simochi
effects:
  - continuous: {player: opponent, instead: {of: gaining-life, do: {damage: that-much}}}
