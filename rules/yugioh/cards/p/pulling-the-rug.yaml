name: Pulling the Rug
nicknames: [rug, ptr]
effects:
  - {answers: {kind: monster, triggered-by: {summoned: normal}}, do: {negate-activation: true, and: {destroy: answered}}}
