name: Invader of Darkness
effects:
  - continuous: {player: opponent, cannot: activate-card, to: {from: anywhere, side: both, subtype: quick-play, hidden: true}}
