name: Respect Play
effects:
  - continuous: {to: {from: hand, side: turn-player}, revealed: true}
