name: Flame Spirit Ignis
effects:
  - cost: {tribute: {face: up, attribute: FIRE}}
    do: {damage: {count: {from: graveyard, kind: monster, attribute: FIRE}, times: 100}}
