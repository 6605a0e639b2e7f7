name: Troop Dragon
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {special-summon: {from: deck, name: Troop Dragon}}}
