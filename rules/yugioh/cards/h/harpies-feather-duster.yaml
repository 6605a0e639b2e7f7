name: Harpie's Feather Duster
nicknames: [duster, feather duster]
effects:
  - do: {destroy: {side: opponent, from: spells, count: all}}
