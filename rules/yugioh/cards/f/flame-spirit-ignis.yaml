name: Flame Spirit Ignis
effects:
  - cost: {tribute: {face: up, attribute: FIRE}}
    do: {damage: {count: {from: graveyard, kind: monster, attribute: FIRE}, times: 100}}
errata:
  - from: unknown
    erratum: A FIRE monster must be in your graveyard already.
    revise: {1: {if: {exists: {from: graveyard, kind: monster, attribute: FIRE}}}}
