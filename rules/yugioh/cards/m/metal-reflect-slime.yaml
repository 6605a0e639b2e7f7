name: Metal Reflect Slime
known-wrong:
  with: Heart of Clear Water
  says: Heart of Clear Water saves it from Mystical Space Typhoon here, though by its 2010 ruling it is destroyed.
effects:
  - {use: trap-monster, as: {subtype: effect, race: Aqua, attribute: WATER, level: 10, atk: 0, def: 3000}, position: defense}
  - {from: monsters, continuous: {cannot: attack}}
errata:
  - {from: unknown, known-wrong: null}
