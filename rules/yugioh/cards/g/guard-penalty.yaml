name: Guard Penalty
effects:
  - target: {kind: monster}
    do: {pick: target, as: watched, and: {later: {when: {changes-position: watched, was: attack}, until: turn, do: {draw: 1}}}}
