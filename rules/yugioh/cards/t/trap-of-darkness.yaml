name: Trap of Darkness
effects:
  - if: {compare: {life: you}, max: 3000}
    cost: {pay-life: 1000}
    targets: {trap: {from: graveyard, kind: trap, subtype: normal, not: {name: Trap of Darkness}}}
    do: {perform: trap, conditions: true, if: {exists: trap}, required: true, then: {banish: trap}}
