name: Doitsu
effects:
  - {use: union, to: {name: Soitsu}}
  - {from: spells, if: {is: {noted: united}}, continuous: {to: host, gain: {atk: 2500}}}
