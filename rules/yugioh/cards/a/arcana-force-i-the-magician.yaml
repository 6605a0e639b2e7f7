name: Arcana Force I - The Magician
known-wrong: A continuous gain that it already has is not added to its doubled ATK here, though by its ruling it is.
effects:
  - use: arcana-force
  - use: after-each
    name: heads
    card: {kind: spell}
    if: {is: {noted: heads}}
    do: {apply: {fix: {atk: {atk: self, value: original, times: 2}}, until: turn}}
  - {use: after-each, name: tails, card: {kind: spell}, if: {is: {noted: tails}}, do: {gain-life: 500, player: opponent}}
