name: Twin Swords of Flashing Light - Tryce
known-wrong:
  with: Diffusion Wave-Motion
  says: Its monster may attack more than twice under Diffusion Wave-Motion here, though its 2010 ruling allows only two attacks.
effects:
  - {cost: {send: {from: hand, except: self}}, target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: -500}, attacks: 2}
errata:
  - {from: unknown, known-wrong: null}
