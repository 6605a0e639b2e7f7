name: Alien Infiltrator
effects:
  - {limit: turn, do: {shift: self}}
  - {if: {none: {side: opponent, column: {of: self}}}, continuous: {direct-attack: true}}
