name: Judgment of Thunder
effects:
  - when: {summoned: {race: Thunder, face: up}, by: you}
    if: {not: {during: damage-step}}
    target: {side: opponent}
    do: {destroy: target}
