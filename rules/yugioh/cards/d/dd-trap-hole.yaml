name: D.D. Trap Hole
effects:
  - when: {is-set: {kind: monster}, by: opponent, player: opponent}
    if: {compare: {count: subject}, equals: 1}
    targets: {theirs: {of: subject, face: down}, yours: {side: you, kind: monster}}
    do: {destroy: target, to: banished}
