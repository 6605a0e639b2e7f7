name: Belial - Marquis of Darkness
effects:
  - continuous:
      - {player: opponent, cannot: be-attacked, to: &others {side: you, kind: monster, face: up, not: {name: Belial - Marquis of Darkness}}}
      - {to: *others, immune: {against: targeting, by: opponent, by-card: {kind: [spell, trap]}}}
