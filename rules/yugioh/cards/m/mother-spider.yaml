name: Mother Spider
effects:
  - procedure: own
    if: [{exists: {from: graveyard, race: Insect}}, {none: {from: graveyard, kind: monster, not: {race: Insect}}}]
    cost: {send: {side: opponent, position: defense, face: up, count: 2}}
