name: Frost and Flame Dragon
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    cost: [{banish: {from: graveyard, attribute: FIRE}}, {banish: {from: graveyard, attribute: WATER, count: 2}}]
  - {limit: turn, cost: {discard: {count: 1}}, target: {kind: monster}, do: {destroy: target}}
