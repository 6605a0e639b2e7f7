name: Dragon Treasure
effects:
  - {target: {kind: monster, face: up, race: Dragon}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
