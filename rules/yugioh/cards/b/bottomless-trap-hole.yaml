name: Bottomless Trap Hole
nicknames: [bth, bottomless]
effects:
  - when: {summoned: opponent}
    do: {destroy: {of: subject, atk: {min: 1500}, kind: monster}, to: banished}
