name: Field Barrier
known-wrong:
  with: Mystical Space Typhoon
  says: Mystical Space Typhoon may target a protected field spell to no effect here, though the ruling forbids that.
effects:
  - continuous:
      - {to: {from: spells, subtype: field, hidden: true}, immune: {against: destruction}}
      - {player: both, cannot: activate-card, to: {from: anywhere, side: both, subtype: field, hidden: true}}
      - player: both
        cannot: set-card
        to: {from: hand, side: both, subtype: field, where: {exists: {from: spells, side: acting-player, subtype: field, hidden: true}}}
  - use: unique
