name: Dimension Fortress Weapon
effects:
  - continuous: {to: {from: deck, side: both}, cannot: send}
