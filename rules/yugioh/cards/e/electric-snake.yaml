name: Electric Snake
effects:
  - {when: {discarded: self, cause: effect, by: opponent, to: graveyard}, from: graveyard, do: {draw: 2}}
