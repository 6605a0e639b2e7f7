name: Interdimensional Warp
effects:
  - targets: {yours: {side: you, kind: monster}, theirs: {side: opponent, kind: monster, counters: A}}
    do: {swap-control: target, if: [{exists: {of: yours, side: you}}, {exists: {of: theirs, side: opponent}}]}
