name: Divine Wrath
nicknames: wrath
effects:
  - {answers: {kind: monster}, cost: {discard: {count: 1}}, do: {negate-activation: true, and: {destroy: answered}}}
