name: Minar
effects:
  - {when: {discarded: self, cause: effect, by: opponent, to: graveyard}, from: graveyard, do: {damage: 1000}}
