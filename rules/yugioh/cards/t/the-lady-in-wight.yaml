name: The Lady in Wight
known-wrong: A Zombie that a spell or trap lowers to level 3 keeps its own level here, though by the ruling it stays at 3.
effects:
  - continuous:
      to: {race: Zombie, level: {max: 3}, not: {name: The Lady in Wight}}
      immune: [{against: destruction, cause: battle}, {against: effects, by-card: {kind: [spell, trap]}}]
  - {from: graveyard, continuous: {becomes: {name: Skull Servant}}}
