name: Release Restraint Wave
effects:
  - if: {exists: &theirs {side: opponent, from: spells, face: down}}
    target: {side: you, from: spells, face: up, equipped: true, kind: spell}
    do: {destroy: {from: spells, any: [{not: {except: target}}, {yours: false, face: down}], count: all}, if: {exists: target}}
