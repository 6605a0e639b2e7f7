name: Enishi, Shien's Chancellor
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, kind: monster, archetype: Six Samurai, count: 2}}}
  - limit: turn
    cost: {forgo: attack, with: self}
    target: {kind: monster, face: up}
    do: {destroy: {of: target, face: up}}
