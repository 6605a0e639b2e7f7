name: My Body as a Shield
nicknames: [my body, mbaas]
effects:
  - answers: {by: opponent, would: {destroy: {kind: monster}}}
    cost: {pay-life: 1500}
    do: {negate-activation: true, and: {destroy: answered}}
errata:
  - from: 2019-04-18
    erratum: It answers only a monster's effect or the activation of a spell or trap card.
    revise:
      1:
        answers:
          - {by: opponent, kind: monster, would: {destroy: {kind: monster}}}
          - {by: opponent, card-activation: true, would: {destroy: {kind: monster}}}
