name: Archfiend's Oath
effects:
  - from: spells
    limit: turn
    cost: [{pay-life: 500}, {declare: name, as: guess}]
    do: {reveal: {top: 1}, as: seen, and: {to-hand: {of: seen, name: guess}, else: {send: seen}}}
