name: Des Koala
effects:
  - {when: {flipped: self}, do: {damage: {count: {from: hand, side: opponent}, times: 400}}}
