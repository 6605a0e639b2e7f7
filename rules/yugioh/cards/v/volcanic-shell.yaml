name: Volcanic Shell
effects:
  - from: graveyard
    limit: turn
    cost: {pay-life: 500}
    do: {to-hand: {from: deck, name: Volcanic Shell}, if: {exists: self}, required: true}
