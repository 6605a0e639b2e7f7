name: Field Barrier
note: A protected field spell may wrongly be targeted by Mystical Space Typhoon, which then does nothing.
effects:
  - continuous:
      - {to: {from: spells, subtype: field, hidden: true}, immune: {against: destruction}}
      - {player: both, cannot: activate-card, to: {from: anywhere, side: both, subtype: field, hidden: true}}
      - player: both
        cannot: set-card
        to: {from: hand, side: both, subtype: field, where: {exists: {from: spells, side: acting-player, subtype: field, hidden: true}}}
  - use: unique
