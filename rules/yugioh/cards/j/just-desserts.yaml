name: Just Desserts
effects:
  - if: {exists: &theirs {side: opponent, kind: monster}}
    do: {damage: {count: *theirs, times: 500}}
