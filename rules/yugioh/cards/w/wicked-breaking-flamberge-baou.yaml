name: Wicked-Breaking Flamberge - Baou
nicknames: baou
effects:
  - {cost: {send: {from: hand, except: self}}, target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 500}}
  - {automatic: true, when: {loses-battle: opponent, other: host}, do: {apply: {to: subject, negated: true, into-graveyard: true}}}
