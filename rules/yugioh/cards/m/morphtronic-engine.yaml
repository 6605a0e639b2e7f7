name: Morphtronic Engine
needs-history: how many standby phases it has stayed for
effects:
  - {use: equip-spell, to: {archetype: Morphtronic, level: 3}}
  - continuous: {to: host, fix: {atk: {atk: host, value: original, times: 2}}}
  - when: {standby-phase: you}
    from: spells
    if: {compare: own-turns, equals: 2}
    do: {pick: host, as: driven, and: {destroy: self, and: {damage: {atk: driven, value: original}, player: you}}}
