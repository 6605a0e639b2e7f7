name: Cipher Soldier
nicknames: kinetic soldier
effects:
  - when: {damage-calculation: self}
    if: {exists: {of: opposing-battler, race: Warrior}}
    do: {apply: {gain: {atk: 2000, def: 2000}, until: damage-calculation}}
