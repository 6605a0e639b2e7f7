name: Energy-Absorbing Monolith
effects:
  - answers: {by: opponent, would: {damage: you}}
    do: {apply: {player: you, instead: {of: damage, by-card: {answered: true}, do: {gain-life: that-much}}, until: turn}}
