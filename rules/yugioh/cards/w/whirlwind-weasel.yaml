name: Whirlwind Weasel
effects:
  - {when: {flipped: self}, do: {apply: {player: opponent, cannot: activate-card, until: turn}}}
