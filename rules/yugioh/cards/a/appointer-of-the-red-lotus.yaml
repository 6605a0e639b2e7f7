name: Appointer of the Red Lotus
effects:
  - cost: [{pay-life: 2000}, {reveal: {count: all}}]
    do:
      look: {from: hand}
      and:
        banish: {from: hand, side: opponent}
        required: true
        as: away
        and: {later: {when: {end-phase: opponent}, next: true, do: {to-hand: away}}}
