name: Super Polymerization
nicknames: super poly
effects:
  - unanswerable: true
    cost: {discard: {count: 1}}
    do: {fusion-summon: {kind: monster}, materials: {from: monsters, side: both}}
