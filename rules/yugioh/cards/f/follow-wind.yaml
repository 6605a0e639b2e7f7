name: Follow Wind
effects:
  - {target: {race: Winged Beast}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
  - {automatic: true, from: field, always: true, if: {exists: {of: host, not: {race: Winged Beast}}}, do: {destroy: self}}
