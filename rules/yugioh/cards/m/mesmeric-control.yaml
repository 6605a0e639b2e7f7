name: Mesmeric Control
effects:
  - do: {apply: {player: opponent, cannot: change-position, until: {end-of: turn, turn: opponent, next: true, only-then: true}}}
