name: Violet Crystal
effects:
  - {target: {race: Zombie}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
  - {automatic: true, from: field, always: true, if: {exists: {of: host, not: {race: Zombie}}}, do: {destroy: self}}
