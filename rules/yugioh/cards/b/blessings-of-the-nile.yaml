name: Blessings of the Nile
effects:
  - {when: {discarded: you, cause: effect, by: opponent, to: graveyard}, from: spells, do: {gain-life: 1000}}
