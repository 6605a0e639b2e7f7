name: Mind on Air
effects:
  - continuous: {to: {from: hand, side: opponent}, revealed: true}
