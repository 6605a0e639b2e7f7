name: Majestic Mech - Goryu
effects:
  - {from: hand, continuous: {tributes: {count: 1}}}
  - when: end-phase
    if: [{is: {summoned: tribute, not: {summoned: set}}}, {compare: {materials-used: self}, equals: 1}]
    do: {send: {of: self, face: up}}
  - continuous: {piercing: true}
