name: Metamorphosis
effects:
  - cost: {tribute: {kind: monster, any: [{yours: true}, {face: up}]}}
    do: {special-summon: {from: extra, subtype: fusion, level: {level: paid, value: last}}}
