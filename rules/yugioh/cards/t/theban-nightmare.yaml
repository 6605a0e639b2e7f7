name: Theban Nightmare
effects:
  - if: [{none: {from: hand}}, {none: {side: you, from: spells, not: {subtype: field, hidden: true}}}]
    continuous: {gain: {atk: 1500}}
