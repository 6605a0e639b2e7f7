name: Proof of Powerlessness
effects:
  - if: {exists: {side: you, level: {min: 7}}}
    do:
      - destroy: {side: opponent, level: {max: 5}, count: all}
      - apply: {to: {side: you, kind: monster}, cannot: attack, until: turn}
