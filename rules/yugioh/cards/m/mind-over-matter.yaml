name: Mind Over Matter
effects:
  - cost: {tribute: {race: Psychic}}
    one-of:
      - {name: summon, when: {summoning: any, how: [normal, special]}, do: {negate-summon: true, and: {destroy: subject}}}
      - {name: card, answers: {card-activation: true}, do: {negate-activation: true, and: {destroy: answered}}}
