name: Swallow Flip
effects:
  - {answers: {kind: monster, in-answer-to: {summoned: any, how: special}}, do: {negate-activation: true, and: {destroy: answered}}}
