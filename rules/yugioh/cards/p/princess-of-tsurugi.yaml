name: Princess of Tsurugi
effects:
  - {when: {flipped: self}, do: {damage: {count: {from: spells, side: opponent}, times: 500}}}
