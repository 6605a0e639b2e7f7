name: Koitsu
effects:
  - {use: union, to: {name: Aitsu}}
  - {from: spells, if: {is: {noted: united}}, continuous: {to: host, gain: {atk: 3000}, piercing: true}}
