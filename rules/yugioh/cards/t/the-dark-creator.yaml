name: The Dark Creator
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, if: [{none: {side: you, kind: monster}}, {compare: {count: {from: graveyard, attribute: DARK}}, min: 5}]}
  - limit: turn
    cost: {banish: {from: graveyard, attribute: DARK}}
    target: {from: graveyard, attribute: DARK}
    do: {special-summon: target}
