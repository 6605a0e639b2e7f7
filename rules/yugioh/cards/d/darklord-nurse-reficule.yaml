name: Darklord Nurse Reficule
effects:
  - continuous: {player: opponent, instead: {of: gaining-life, do: {damage: that-much}}}
