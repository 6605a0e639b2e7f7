name: Space Gift
effects:
  - if: {exists: &spacians {side: you, kind: monster, archetype: Neo-Spacian}}
    do: {draw: {count: *spacians, distinct: name}}
