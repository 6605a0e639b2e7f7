name: Ryu Kokki
nicknames: kokki
effects:
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {exists: {of: opposing-battler, race: [Warrior, Spellcaster]}}
    do: {destroy: opposing-battler}
