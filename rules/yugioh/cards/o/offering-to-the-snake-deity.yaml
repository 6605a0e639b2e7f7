name: Offering to the Snake Deity
effects:
  - targets: {yours: {side: you, race: Reptile}, theirs: {side: opponent, count: 2}}
    do: {destroy: target, if: [{compare: {count: {of: target, from: field}}, min: 3}, {exists: {of: yours, side: you, race: Reptile}}]}
