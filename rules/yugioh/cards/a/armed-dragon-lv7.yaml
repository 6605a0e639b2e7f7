name: Armed Dragon LV7
limits: [no-normal-summon]
summoned-only: {by: {name: Armed Dragon LV5}}
effects:
  - cost: {send: {from: hand, kind: monster}}
    do: {destroy: {side: opponent, kind: monster, atk: {max: {atk: paid}}, count: all}}
