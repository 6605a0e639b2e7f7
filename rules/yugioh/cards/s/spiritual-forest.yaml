name: Spiritual Forest
effects:
  - continuous:
      to: {side: you, race: [Beast, Beast-Warrior, Plant]}
      instead: {of: destruction, cause: battle, per-turn: 1, each: true}
