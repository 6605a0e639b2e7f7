name: Opti-Camouflage Armor
effects:
  - {use: equip-spell, to: {level: 1}}
  - continuous: {to: host, direct-attack: true}
