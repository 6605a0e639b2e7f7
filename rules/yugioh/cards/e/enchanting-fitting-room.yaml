name: Enchanting Fitting Room
effects:
  - if: [{may: special-summon}, {room: monsters}, {compare: {count: {from: deck}}, min: 4}]
    cost: {pay-life: 800}
    do:
      reveal: {top: 4}
      as: dug
      and:
        - special-summon: {<<: &small {of: dug, from: deck, kind: monster, subtype: normal, level: {max: 3}}, count: as-many}
        - send: *small
        - shuffle: you
