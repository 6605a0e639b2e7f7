name: Curse of Royal
effects:
  - answers:
      - {card-activation: true, would: {destroy: {kind: [spell, trap], count: {max: 1}}}}
      - card-activation: true
        could: [negate-activation, negate-effect]
        would: {maybe: true, destroy: {from: anywhere, side: both, kind: [spell, trap]}}
    do: {negate-activation: true, and: {destroy: answered}}
errata:
  - from: unknown
    erratum: It answers only a card that targets the one spell or trap which it would destroy.
    revise: {1: {answers: {card-activation: true, target-count: 1, targets: {kind: [spell, trap]}, would: {destroy: {kind: [spell, trap]}}}}}
