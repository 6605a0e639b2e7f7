name: Garuda the Wind Spirit
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: WIND}}}
  - when: {end-phase: opponent}
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {change-position: {of: target, face: up}}
