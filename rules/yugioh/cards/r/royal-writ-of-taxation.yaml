name: Royal Writ of Taxation
effects:
  - turn: opponent
    during: standby
    do:
      reveal: {from: hand, side: opponent, random: true}
      as: taxed
      and:
        - later:
            when: [{summoned: {same: {name: taxed}}, how: normal}, {activated: {same: {name: taxed}}}]
            until: &term {end-of: turn, turn: you}
            do: {apply: {player: you, note: {paid: 1}, until: *term}}
        - later:
            when: {end-phase: you}
            do: {damage: 1000, player: you, if: {compare: {noted: paid, player: you, own: true}, min: 1}, else: {damage: 1000}}
