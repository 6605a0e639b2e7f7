name: Morphtronic Cord
effects:
  - {use: equip-spell, to: {archetype: Morphtronic}}
  - {when: {changes-position: host, to: [attack, defense]}, from: spells, limit: chain, target: {kind: [spell, trap]}, do: {destroy: target}}
