name: The Lady in Wight
note: A Zombie whose level a spell or trap lowers to 3 should keep that level. Here it wrongly keeps its own.
effects:
  - continuous:
      to: {race: Zombie, level: {max: 3}, not: {name: The Lady in Wight}}
      immune: [{against: destruction, cause: battle}, {against: effects, by-card: {kind: [spell, trap]}}]
  - {from: graveyard, continuous: {becomes: {name: Skull Servant}}}
