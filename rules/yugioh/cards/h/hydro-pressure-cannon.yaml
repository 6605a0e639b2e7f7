name: Hydro Pressure Cannon
effects:
  - {use: equip-spell, to: {attribute: WATER, level: {max: 3}}}
  - {when: {destroys-by-battle: host, player: you}, from: spells, do: {send: {from: hand, side: opponent, random: true}}}
