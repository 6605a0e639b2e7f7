name: D - Formation
counter: D
effects:
  - automatic: true
    when: {destroyed: {archetype: Destiny HERO}, from: monsters, was: face-up, player: you}
    do: {add-counter: D, count: {count: subject}}
  - when: {summoned: {face: up}, how: [normal, special], by: you}
    from: spells
    turn: you
    during: [main, main2]
    if: {compare: {counters: D}, min: 2}
    optional: true
    cost: {send: self}
    do:
      pick: {of: subject, face: up, count: 1, same: {name: {from: [deck, graveyard]}}}
      as: model
      and: {to-hand: {from: [deck, graveyard], same: {name: model}, count: {max: 2}}}
