name: Metal Reflect Slime
effects:
  - {use: trap-monster, as: {subtype: effect, race: Aqua, attribute: WATER, level: 10, atk: 0, def: 3000}, position: defense}
  - {from: monsters, continuous: {cannot: attack}}
