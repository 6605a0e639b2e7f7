name: Curse of Fiend
effects:
  - turn: you
    during: standby
    counts-as: fast
    do: {change-position: {kind: monster, count: all}, as: turned, and: {apply: {to: turned, cannot: change-position, until: turn}}}
