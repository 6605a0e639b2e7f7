name: Hero Spirit
effects:
  - during: battle
    if: [{happened: {destroyed: {archetype: Elemental HERO}, cause: battle, player: you}}, {exists: {of: their-battler, battling: true}}]
    do: {apply: {player: you, instead: {of: damage, cause: battle}, until: damage-step}}
