name: Neo Space
effects:
  - continuous:
      - {to: {kind: monster, name: Elemental HERO Neos}, gain: {atk: 500}}
      - to: {kind: monster, face: up, subtype: fusion, mentions: {name: Elemental HERO Neos}, not: {name: Elemental HERO Neos}}
        gain: {atk: 500}
      - to: {kind: monster, face: up, subtype: fusion, mentions: {name: Elemental HERO Neos}, not: {name: [Rainbow Neos, Elemental HERO Marine Neos]}}
        effects-of: {card: self, named: return}
  - {use: neos-may-stay}
