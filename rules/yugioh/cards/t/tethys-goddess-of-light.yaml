name: Tethys, Goddess of Light
effects:
  - when: {drawn: {race: Fairy}, player: you}
    optional: true
    cost: {reveal: {of: subject, from: hand, count: 1}}
    do: {draw: 1, if: {is: {face: up}}, required: true}
errata:
  - from: unknown
    erratum: It cannot be used in the damage step.
    revise: {1: {if: {not: {during: damage-step}}}}
