name: Ancient Gear Fist
effects:
  - {use: equip-spell, to: {archetype: Ancient Gear}}
  - {when: {battle-ends: host, other: {from: monsters}}, from: spells, do: {destroy: victim}}
