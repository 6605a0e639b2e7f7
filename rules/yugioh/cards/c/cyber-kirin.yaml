name: Cyber Kirin
effects:
  - {cost: {tribute: self}, do: {apply: {player: you, instead: {of: damage, cause: effect}, until: turn}}}
