name: Arcana Force I - The Magician
effects:
  - use: arcana-force
  - use: after-each
    name: heads
    card: {kind: spell}
    if: {is: {noted: heads}}
    do: {apply: {resets: {atk: {atk: self, value: original, times: 2}}, until: turn}}
  - {use: after-each, name: tails, card: {kind: spell}, if: {is: {noted: tails}}, do: {gain-life: 500, player: opponent}}
