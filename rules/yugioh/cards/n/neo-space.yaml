name: Neo Space
effects:
  - continuous:
      - {to: {kind: monster, name: Elemental HERO Neos}, gain: {atk: 500}}
      - to: {kind: monster, face: up, subtype: fusion, mentions: {name: Elemental HERO Neos}, not: {name: Elemental HERO Neos}}
        gain: {atk: 500}
      - to: {kind: monster, face: up, subtype: fusion, mentions: {name: Elemental HERO Neos}, not: {name: Rainbow Neos}}
        effects-of: {card: self, named: return}
  - {name: return, when: end-phase, from: monsters, optional: true, do: {to-deck: {of: self, face: up}}}
