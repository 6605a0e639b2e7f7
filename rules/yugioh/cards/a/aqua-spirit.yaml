name: Aqua Spirit
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: WATER}}}
  - when: {standby-phase: opponent}
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {change-position: {of: target, face: up}, and: {apply: {to: target, cannot: change-position, until: turn}}}
