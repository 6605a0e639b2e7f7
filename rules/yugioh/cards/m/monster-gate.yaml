name: Monster Gate
effects:
  - cost: {tribute: {count: 1}}
    if: [{may: special-summon}, {exists: {from: deck, kind: monster, normal-summonable: true}}]
    do:
      reveal: {until: &find {kind: monster, normal-summonable: true}}
      as: dug
      and: [{special-summon: {of: dug, <<: *find}}, {send: {of: dug, from: deck}}]
