name: Insect Barrier
effects:
  - continuous: {to: {side: opponent, kind: monster, race: Insect}, cannot: declare-attack}
