name: Hidden Soldiers
effects:
  - when: {summoned: opponent, how: [normal, flip]}
    do: {special-summon: {from: hand, attribute: DARK, level: {max: 4}}}
