name: Psychic Sword
effects:
  - {use: equip-spell, to: {race: Psychic}}
  - continuous: {to: host, gain: {atk: {life: opponent, minus: {life: you}, at-least: 0, at-most: 2000}}}
