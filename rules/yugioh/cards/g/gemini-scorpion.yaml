name: Gemini Scorpion
effects:
  - when: {summoned: self, how: [normal, special]}
    optional: true
    do: {special-summon: {from: hand, subtype: gemini, level: {max: 4}}}
