name: Statue of the Wicked
effects:
  - from: graveyard
    when: {destroyed: self, from: spells, was: set, to: graveyard}
    do: {summon-token: Wicked Token}
