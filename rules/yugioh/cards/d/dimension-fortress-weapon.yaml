name: Dimension Fortress Weapon
note: A card that Crystal Seer cannot add to the hand wrongly stays in the deck, and is not sent to the graveyard by the rules.
effects:
  - continuous: {to: {from: deck, side: both}, cannot: send}
