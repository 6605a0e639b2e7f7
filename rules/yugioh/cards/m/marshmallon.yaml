name: Marshmallon
nicknames: [marsh, marshy]
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - when: {damage-calculated: self}
    if: [{battling-as: attack-target}, {attack: set}]
    do: {damage: 1000}
