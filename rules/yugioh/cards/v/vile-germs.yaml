name: Vile Germs
effects:
  - {target: {kind: monster, face: up, race: Plant}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
