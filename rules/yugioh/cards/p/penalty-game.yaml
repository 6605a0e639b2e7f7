name: Penalty Game!
effects:
  - if: {compare: {count: {from: hand, side: opponent}}, equals: 4}
    one-of:
      - name: draw
        do:
          later:
            when: {turn-begins: opponent}
            do:
              - apply: {player: opponent, cannot: [draw, draw-for-turn], until: &phase {no-longer: {during: draw}}}
              - apply: {player: both, cannot-activate: {card-activation: true, would: {draw: opponent}}, until: *phase}
      - name: cards
        do: {apply: {player: opponent, to: {from: anywhere, side: both, kind: [spell, trap]}, cannot: activate-card, until: turn}}
