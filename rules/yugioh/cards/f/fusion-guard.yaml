name: Fusion Guard
effects:
  - answers: [{would: {damage: you}}, {would: {damage: opponent}}]
    do: {negate-activation: true, and: {send: {from: extra, subtype: fusion, random: true}, required: true}}
