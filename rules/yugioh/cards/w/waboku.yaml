name: Waboku
effects:
  - do: {apply: {player: you, instead: {of: damage, cause: battle}, immune: {against: destruction, cause: battle}, until: turn}}
