name: Ceremonial Bell
effects:
  - continuous: {to: {from: hand, side: both}, revealed: true}
