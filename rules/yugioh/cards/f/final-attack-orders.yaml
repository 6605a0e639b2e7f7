name: Final Attack Orders
effects:
  - continuous: {to: {kind: monster, face: up}, kept-in: attack, cannot: change-position}
