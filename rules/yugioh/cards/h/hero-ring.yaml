name: Hero Ring
effects:
  - {target: {race: Warrior, atk: {max: 1500}}, do: {equip: self, to: target}}
  - continuous: {to: {side: opponent, kind: monster, atk: {min: 1900}}, attack-targets: {not: host}}
  - {automatic: true, always: true, if: [{exists: host}, {none: {of: host, race: Warrior, atk: {max: 1500}}}], do: {destroy: self}}
