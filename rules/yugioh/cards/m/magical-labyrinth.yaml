name: Magical Labyrinth
effects:
  - {use: equip-spell, to: {name: Labyrinth Wall}}
  - {from: spells, cost: {tribute: host}, do: {special-summon: {from: deck, name: Wall Shadow}}}
