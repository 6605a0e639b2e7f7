name: The Unhappy Maiden
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: end-battle-phase}
