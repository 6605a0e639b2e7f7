name: Zero Gardna
effects:
  - quick: true
    cost: {tribute: self}
    do:
      - apply: {to: {side: you, kind: monster}, immune: {against: destruction, cause: battle}, until: turn}
      - apply: {player: you, instead: {of: damage, cause: battle}, until: turn}
