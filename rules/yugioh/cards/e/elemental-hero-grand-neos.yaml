name: Elemental HERO Grand Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Grand Mole}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
  - {name: bounce, limit: turn, target: {side: opponent, kind: monster}, do: {to-hand: target}}
  - {name: return, when: end-phase, do: {to-deck: {of: self, face: up}}}
