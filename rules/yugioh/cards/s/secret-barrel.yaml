name: Secret Barrel
effects:
  - if: {exists: &theirs {from: [hand, field], side: opponent}}
    do: {damage: {count: *theirs, times: 200}}
