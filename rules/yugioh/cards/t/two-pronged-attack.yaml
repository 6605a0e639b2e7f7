name: Two-Pronged Attack
effects:
  - targets: {yours: {side: you, kind: monster, count: 2}, theirs: {side: opponent, kind: monster}}
    do: {destroy: target, if: {compare: {count: {of: target, from: field}}, min: 3}}
