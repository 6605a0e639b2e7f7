name: Lucky Chance
effects:
  - from: spells
    answers: {kind: monster, could: toss, once: true}
    mandatory: true
    limit: {per: chain, by-name: true}
    do:
      toss: true
      of-another: true
      and: {later: {when: {coin-tossed: both, by-card: {answered: true}}, until: turn, do: {draw: 1}}}
