name: Magical Explosion
effects:
  - if: [{none: {from: hand}}, {exists: {from: graveyard, kind: spell}}]
    do: {damage: {count: {from: graveyard, kind: spell}, times: 200}}
