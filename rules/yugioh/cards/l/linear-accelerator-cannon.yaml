name: Linear Accelerator Cannon
effects:
  - if: {not: {happened: {activated: {kind: spell}, how: activation, player: you}}}
    cost: {tribute: {count: 1}}
    pledge: {apply: {player: you, cannot: activate-card, to: {from: anywhere, side: both, kind: spell, hidden: true}, until: turn}}
    do: {damage: {atk: paid, value: printed, half: true}}
