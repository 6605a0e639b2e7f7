name: Metal Reflect Slime
note: By its 2010 ruling Heart of Clear Water does not save it from Mystical Space Typhoon. Here it wrongly does.
effects:
  - {use: trap-monster, as: {subtype: effect, race: Aqua, attribute: WATER, level: 10, atk: 0, def: 3000}, position: defense}
  - {from: monsters, continuous: {cannot: attack}}
