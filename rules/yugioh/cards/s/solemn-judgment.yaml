name: Solemn Judgment
nicknames: [solemn, solemn judgement]
effects:
  - cost: {pay-life: half}
    one-of:
      - {name: summon, when: summoning, do: {negate-summon: true, and: {destroy: subject}}}
      - {name: card, answers: {card-activation: true}, do: {negate-activation: true, and: {destroy: answered}}}
