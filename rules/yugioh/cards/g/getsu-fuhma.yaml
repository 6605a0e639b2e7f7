name: Getsu Fuhma
effects:
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {exists: {of: opposing-battler, from: monsters, race: [Fiend, Zombie]}}
    do: {destroy: opposing-battler}
