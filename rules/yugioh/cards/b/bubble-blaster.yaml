name: Bubble Blaster
effects:
  - {use: equip-spell, to: {name: Elemental HERO Bubbleman}}
  - continuous: {to: host, gain: {atk: 800}, instead: {of: destruction, cause: battle, do: {destroy: self}}}
  - if: {none: {of: attack-target, except: host, position: defense}}
    continuous: {to: host, instead: {of: damage, cause: battle}}
