name: Storm Shooter
effects:
  - limit: turn
    one-of:
      - {name: move, do: {shift: self}}
      - {name: return, target: {side: opponent, column: {of: self}}, do: {to-hand: target}}
