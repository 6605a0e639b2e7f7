name: D - Shield
effects:
  - when: {attacked: {archetype: Destiny HERO, yours: true, position: attack}}
    target: attack-target
    do: [{change-position: {of: target, position: attack}, to: defense, if: {exists: self}}, {equip: self, to: target}]
  - continuous: {to: host, immune: {against: destruction, cause: battle}}
