name: Legendary Black Belt
effects:
  - {use: equip-spell, to: {name: [Chu-Ske the Mouse Fighter, Monk Fighter, Master Monk]}}
  - {when: {destroys-by-battle: host, to: graveyard, player: you}, from: spells, do: {damage: {def: victim, value: printed}}}
