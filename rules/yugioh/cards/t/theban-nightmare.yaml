name: Theban Nightmare
effects:
  - if:
      - none: {from: hand}
      - none: {side: you, from: spells, not: {subtype: field, hidden: true}}
      - any: [{none: {side: you, from: monsters, kind: trap}}, second-slot=freed]
    continuous: {gain: {atk: 1500}}
