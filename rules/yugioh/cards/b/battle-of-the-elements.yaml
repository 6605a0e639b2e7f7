name: Battle of the Elements
effects:
  - if:
      - {none: {kind: monster, face: down}}
      - {exists: {side: you, kind: monster}}
      - {exists: {side: opponent, kind: monster}}
      - any:
          - {compare: {count: {side: you, kind: monster}, distinct: attribute}, min: 2}
          - {compare: {count: {side: opponent, kind: monster}, distinct: attribute}, min: 2}
    do:
      who: both
      pick: {side: you, kind: monster, face: up}
      as: kept
      and: {send: {side: you, kind: monster, face: up, not: {same: {attribute: kept}}, count: all}}
