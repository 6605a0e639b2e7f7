name: Plaguespreader Zombie
nicknames: [plague, psz, plaguespreader]
effects:
  - from: graveyard
    cost: {to-deck: {from: hand}, place: top}
    do: {special-summon: self, with: {instead: {of: leaving-the-field, goes: banished}}}
