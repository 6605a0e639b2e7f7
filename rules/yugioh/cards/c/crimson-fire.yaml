name: Crimson Fire
effects:
  - answers: {by: opponent, card-activation: true, would: {damage: you}}
    if: {exists: {side: you, name: Red Dragon Archfiend}}
    do:
      apply:
        player: you
        instead: {of: damage, by-card: {answered: true}, reflected: true, amount: {that-much: true, times: 2}}
        until: turn
