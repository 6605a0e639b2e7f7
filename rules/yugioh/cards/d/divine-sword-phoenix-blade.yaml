name: Divine Sword - Phoenix Blade
nicknames: phoenix blade
effects:
  - {use: equip-spell, to: {race: Warrior}}
  - continuous: {to: host, gain: {atk: 300}}
  - {from: graveyard, cost: {banish: {from: graveyard, race: Warrior, count: 2}}, do: {to-hand: self}}
