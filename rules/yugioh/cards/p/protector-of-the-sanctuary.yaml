name: Protector of the Sanctuary
effects:
  - if: {not: {during: draw}}
    continuous:
      - {player: opponent, cannot: draw}
      - {player: both, cannot-activate: {card-activation: true, would: {draw: opponent}}}
