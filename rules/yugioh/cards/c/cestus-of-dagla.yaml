name: Cestus of Dagla
effects:
  - {use: equip-spell, to: {race: Fairy}}
  - continuous: {to: host, gain: {atk: 500}}
  - {when: {deals-battle-damage: host, player: you}, from: spells, do: {gain-life: that-much}}
