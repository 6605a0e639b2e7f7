name: Pulling the Rug
nicknames: [rug, ptr]
effects:
  - {answers: {kind: monster, in-answer-to: {summoned: any, how: normal}}, do: {negate-activation: true, and: {destroy: answered}}}
