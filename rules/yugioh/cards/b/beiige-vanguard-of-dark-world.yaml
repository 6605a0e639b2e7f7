name: Beiige, Vanguard of Dark World
nicknames: beiige
effects:
  - {when: {discarded: self, cause: effect, to: graveyard}, from: graveyard, do: {special-summon: self}}
