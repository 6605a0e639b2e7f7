name: Collected Power
effects:
  - if: {exists: {from: spells, face: up, any: [{equipped: true}, {subtype: equip}]}}
    target: {kind: monster, face: up}
    do:
      if: {exists: {of: target, from: monsters}}
      do:
        - {equip: {equipped: true, could-equip: target, count: all}, to: target}
        - {destroy: {from: spells, face: up, any: [{equipped: true}, {subtype: equip}], not: {attached-to: target}, count: all}}
