name: D.D. Dynamite
effects:
  - if: {exists: {from: banished, side: opponent}}
    do: {damage: {count: {from: banished, side: opponent}, times: 300}}
