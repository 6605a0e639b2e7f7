name: Arcana Force XXI - The World
effects:
  - use: arcana-force
  - name: heads
    when: {end-phase: you}
    if: {is: {noted: heads}}
    optional: true
    cost: {send: {side: you, kind: monster, count: 2}}
    do: {skip: turn, player: opponent}
  - {name: tails, when: {draw-phase: opponent}, if: {is: {noted: tails}}, do: {to-hand: {from: graveyard, side: opponent, pile: top}}}
