name: Magical Labyrinth
effects:
  - {use: equip-spell, to: {name: Labyrinth Wall}}
  # Its own cost takes it off the field, so it need not be there to resolve.
  - {from: spells, stays: true, cost: {tribute: host}, do: {special-summon: {from: deck, name: Wall Shadow}}}
