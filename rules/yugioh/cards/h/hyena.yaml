name: Hyena
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, optional: true, do: {special-summon: {from: deck, name: Hyena, count: {min: 1}}}}
