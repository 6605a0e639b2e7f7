name: Disarmament
effects:
  - do: {destroy: {from: spells, face: up, any: [{equipped: true}, {subtype: equip}], count: all}}
