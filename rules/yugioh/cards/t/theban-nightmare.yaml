name: Theban Nightmare
note: If the last card of the hand is used in damage calculation, the gain should come after the battle. Here it comes at once.
effects:
  - if:
      - none: {from: hand}
      - none: {side: you, from: spells, not: {subtype: field, hidden: true}}
      - any: [{none: {side: you, from: monsters, kind: trap}}, second-slot=freed]
    continuous: {gain: {atk: 1500}}
