name: Graverobber
effects:
  - target: {from: graveyard, side: opponent, kind: spell}
    do:
      to-hand: target
      player: you
      as: loot
      and:
        - apply: {to: loot, note: stolen, anywhere: true, even-face-down: true, until: turn}
        - later:
            when: {resolved: {noted-here: stolen}, by-card: {card-activation: true, by: you}}
            until: turn
            do: {damage: 2000, player: you}
        - later:
            when: end-phase
            until: turn
            do:
              - send: {from: hand, noted-here: stolen, count: all}
              - send: {from: spells, face: down, noted-here: stolen, count: all}
