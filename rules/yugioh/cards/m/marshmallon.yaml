name: Marshmallon
nicknames: [marsh, marshy]
effects:
  - continuous: {survives-battle: true}
  - when: {damage-calculated: self}
    if: [{battling-as: attack-target}, {attack: set}]
    do: {damage: 1000}
