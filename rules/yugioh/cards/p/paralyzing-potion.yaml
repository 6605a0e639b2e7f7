name: Paralyzing Potion
effects:
  - {use: equip-spell, to: {not: {race: Machine}}}
  - continuous: {to: host, cannot: attack}
