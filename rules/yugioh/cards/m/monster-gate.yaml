name: Monster Gate
effects:
  - cost: {tribute: {count: 1}}
    if: [{may: special-summon}, {exists: {from: deck, kind: monster, normal-summonable: true, can-go-to: graveyard}}]
    do:
      reveal: {until: &find {kind: monster, normal-summonable: true}}
      if: {exists: {from: deck, <<: *find, can-go-to: graveyard}}
      as: dug
      and: [{special-summon: {of: dug, <<: *find}}, {send: {of: dug, from: deck}}]
      else: shuffle
errata:
  - until: 2005-08-31
    erratum: It may be activated with no monster left to find. The deck is then shuffled.
    revise: {1: {if: [{may: special-summon}, {exists: {from: deck}}]}}
