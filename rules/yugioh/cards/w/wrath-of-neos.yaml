name: Wrath of Neos
effects:
  - if: {compare: {count: {from: field, except: self}}, min: 2}
    target: {side: you, face: up, name: Elemental HERO Neos}
    do:
      to-deck: {of: target, face: up, name: Elemental HERO Neos}
      and: {destroy: {from: field, except: self, count: all}}
