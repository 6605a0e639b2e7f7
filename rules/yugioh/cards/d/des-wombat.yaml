name: Des Wombat
effects:
  - continuous: {player: you, instead: {of: damage, cause: effect}}
