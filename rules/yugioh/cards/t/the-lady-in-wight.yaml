name: The Lady in Wight
effects:
  - continuous:
      to: {race: Zombie, level: {max: 3}, not: {name: The Lady in Wight}}
      immune: [{against: destruction, cause: battle}, {against: effects, by-card: {kind: [spell, trap]}}]
  - {from: graveyard, continuous: {becomes: {name: Skull Servant}}}
