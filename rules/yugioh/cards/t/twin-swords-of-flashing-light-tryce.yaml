name: Twin Swords of Flashing Light - Tryce
note: In 2010 it holds a monster under Diffusion Wave-Motion to two attacks. Here it does not.
effects:
  - {cost: {send: {from: hand, except: self}}, target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: -500}, attacks: 2}
