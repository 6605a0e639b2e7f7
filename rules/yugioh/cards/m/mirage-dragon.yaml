name: Mirage Dragon
effects:
  - if: {during: battle}
    continuous: {player: opponent, cannot: activate-card, to: {from: anywhere, side: both, kind: trap, hidden: true}}
