name: Seal of the Ancients
effects:
  - {cost: {pay-life: 1000}, do: {look: {from: field, side: opponent, face: down, count: all}}}
