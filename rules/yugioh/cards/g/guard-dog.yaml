name: Guard Dog
effects:
  - {when: {flipped: self}, do: {apply: {player: opponent, cannot: special-summon, until: turn}}}
