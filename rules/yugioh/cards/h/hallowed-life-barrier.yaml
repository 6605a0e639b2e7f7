name: Hallowed Life Barrier
effects:
  - {cost: {discard: {count: 1}}, do: {apply: {player: you, instead: &spared {of: damage, by: opponent}, until: turn}}}
errata:
  - from: 2022-03-17
    erratum: It also keeps its player's monsters from being destroyed by battle.
    revise: {1: {do: {apply: {player: you, instead: *spared, immune: {against: destruction, cause: battle}, until: turn}}}}
