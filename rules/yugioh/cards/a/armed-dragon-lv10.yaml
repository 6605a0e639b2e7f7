name: Armed Dragon LV10
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {name: Armed Dragon LV7}}}
  - {cost: {send: {from: hand}}, do: {destroy: {side: opponent, kind: monster, face: up, count: all}}}
