name: Coach Goblin
effects:
  - when: {end-phase: you}
    optional: true
    cost: {to-deck: {from: hand, kind: monster, subtype: normal}, place: bottom}
    do: {draw: 1, if: {is: {face: up}}, required: true}
