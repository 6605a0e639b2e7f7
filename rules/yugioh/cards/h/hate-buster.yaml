name: Hate Buster
effects:
  - when: {attacked: {race: Fiend, yours: true, face: up}}
    targets: {foe: attacker, fiend: attack-target}
    do:
      destroy: target
      if: [{exists: {of: foe, attacking: true}}, {exists: {of: fiend, face: up}}]
      as: gone
      and: {damage: {atk: foe, value: printed}, if: {compare: {count: {of: gone, kind: monster, not: {subtype: token}}}, min: 2}}
