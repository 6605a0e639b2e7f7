name: Cemetary Bomb
effects:
  - if: {exists: {from: graveyard, side: opponent}}
    do: {damage: {count: {from: graveyard, side: opponent}, times: 100}}
