name: Desert Twister
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    cost: [{banish: {from: graveyard, attribute: WIND, count: 2}}, {banish: {from: graveyard, attribute: EARTH}}]
  - {limit: turn, cost: {discard: {count: 1}}, target: {kind: [spell, trap]}, do: {destroy: target}}
