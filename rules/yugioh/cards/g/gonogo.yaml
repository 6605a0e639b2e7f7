name: Gonogo
effects:
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {exists: {of: opposing-battler, from: monsters}}
    do: {change-position: opposing-battler, to: set}
