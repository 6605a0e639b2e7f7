name: Harpie's Feather Duster
nicknames: [duster, feather duster]
effects:
  - do: {destroy: {side: opponent, kind: [spell, trap], count: all}}
