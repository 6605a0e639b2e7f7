name: Trial of the Princesses
effects:
  - {use: equip-spell, to: {name: [White Magician Pikeru, Ebon Magician Curran]}}
  - continuous: {to: host, gain: {atk: 800}}
  - automatic: true
    always: true
    when: {destroys-by-battle: host, other: {level: {min: 5}}}
    do: {apply: {note: trial-passed, until: turn}}
  - from: spells
    if: {is: {noted: trial-passed}}
    cost: [{tribute: {of: host, yours: true}, as: girl}, {tribute: self}]
    do:
      special-summon:
        from: [hand, deck]
        any:
          - {name: Princess Pikeru, where: {exists: {of: girl, name: White Magician Pikeru}}}
          - {name: Princess Curran, where: {exists: {of: girl, name: Ebon Magician Curran}}}
