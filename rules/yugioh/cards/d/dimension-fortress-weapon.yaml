name: Dimension Fortress Weapon
known-wrong:
  with: Crystal Seer
  says: A card that Crystal Seer cannot add to the hand stays in the deck here, though by the ruling it goes to the graveyard.
effects:
  - continuous: {to: {from: deck, side: both}, cannot: send}
