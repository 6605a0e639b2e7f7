name: Destruction of Destiny
effects:
  - if: {compare: {count: {from: deck}}, min: 3}
    do: {mill: 3, as: milled, and: {damage: {count: {of: milled, kind: [spell, trap]}, times: 1000}, player: you}}
