name: Polymerization
nicknames: poly
effects:
  - do: {fusion-summon: {kind: monster}, materials: {from: [hand, monsters]}}
