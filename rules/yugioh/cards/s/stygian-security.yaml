name: Stygian Security
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {special-summon: {from: deck, race: Fiend, level: 1}}}
