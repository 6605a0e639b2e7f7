name: Solidarity
effects:
  - if: {compare: {count: &dead {from: graveyard, kind: monster}, distinct: race, printed: true}, equals: 1}
    continuous: {to: {side: you, kind: monster, same: {race: *dead}, printed: true}, gain: {atk: 800}}
