name: By Order of the Emperor
effects:
  - name: activate
  - &order
    name: negate
    answers: {kind: monster, in-answer-to: {summoned: any, how: normal}}
    do: {negate-activation: true, then: {draw: 1, player: {controller: answered}}}
  - {<<: *order, from: field, quick: true}
