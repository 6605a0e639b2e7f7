name: Theban Nightmare
known-wrong: Its gain comes at once here if the last card of the hand is used in damage calculation, though by its ruling it comes after the battle.
effects:
  - if:
      - none: {from: hand}
      - none: {side: you, from: spells, not: {subtype: field, hidden: true}}
      - any: [{none: {side: you, from: monsters, kind: trap}}, second-slot=freed]
    continuous: {gain: {atk: 1500}}
