name: Seismic Crasher
effects:
  - limit: {per: turn, times: 2}
    cost: {send: {side: you, from: spells, face: up, subtype: continuous}}
    do: {damage: 500}
