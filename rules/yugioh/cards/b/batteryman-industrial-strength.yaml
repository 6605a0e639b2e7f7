name: Batteryman Industrial Strength
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, kind: monster, archetype: Batteryman, count: 2}}}
  - limit: turn
    cost: {banish: {from: graveyard, race: Thunder}}
    targets: {first: {kind: monster}, second: {kind: [spell, trap]}}
    do: {destroy: target}
