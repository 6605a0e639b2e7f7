name: Abyssal Kingshark
effects:
  - continuous: {instead: {of: destruction, cause: effect, by-card: {not: {targets: self}}, per-turn: 1}}
