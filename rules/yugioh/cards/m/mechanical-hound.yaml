name: Mechanical Hound
effects:
  - if: {none: {from: hand}}
    continuous: {player: opponent, cannot: activate-card, to: {from: anywhere, side: both, kind: spell, hidden: true}}
