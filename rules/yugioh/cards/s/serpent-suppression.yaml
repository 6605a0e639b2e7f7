name: Serpent Suppression
effects:
  - continuous:
      to: {side: opponent, position: attack, atk: 0}
      immune: {against: destruction, cause: battle, other: {archetype: Reptilianne}}
