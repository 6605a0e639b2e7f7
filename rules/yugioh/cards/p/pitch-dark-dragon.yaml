name: Pitch-Dark Dragon
effects:
  - {use: union, to: {name: Dark Blade}}
  - {from: spells, if: {is: {noted: united}}, continuous: {to: host, gain: {atk: 400, def: 400}, piercing: true}}
