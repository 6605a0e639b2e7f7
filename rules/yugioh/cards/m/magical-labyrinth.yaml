name: Magical Labyrinth
effects:
  - {use: equip-spell, to: {name: Labyrinth Wall}}
  - {from: spells, cost: {tribute: host}, do: {special-summon: {from: deck, name: Wall Shadow}}}
errata:
  - until: 2005-08-31
    erratum: Whoever controls Labyrinth Wall may use it.
    revise: {3: {either-player: true}}
