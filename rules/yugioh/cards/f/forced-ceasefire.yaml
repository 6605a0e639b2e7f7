name: Forced Ceasefire
effects:
  - cost: {discard: {}}
    do: {apply: {player: both, cannot: activate-card, to: {from: anywhere, side: both, kind: trap, hidden: true}, until: turn}}
