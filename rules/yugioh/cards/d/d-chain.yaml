name: D - Chain
effects:
  - {counts-as: spell-stats, target: {side: you, kind: monster, archetype: Destiny HERO}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 500}}
  - {from: spells, when: {destroys-by-battle: host, to: graveyard}, do: {damage: 500}}
  - {automatic: true, always: true, if: [{exists: host}, {none: {of: host, archetype: Destiny HERO}}], do: {destroy: self}}
