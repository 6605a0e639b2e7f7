name: XX-Saber Gardestrike
effects:
  - procedure: own
    if: [{compare: {count: {from: graveyard, kind: monster, archetype: X-Saber}}, min: 2}, {none: {side: you, kind: monster}}]
