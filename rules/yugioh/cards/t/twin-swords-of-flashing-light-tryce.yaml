name: Twin Swords of Flashing Light - Tryce
effects:
  - {cost: {send: {from: hand, except: self}}, target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: -500}, attacks: 2}
