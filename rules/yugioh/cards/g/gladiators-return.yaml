name: Gladiator's Return
effects:
  - target: {from: graveyard, archetype: Gladiator Beast, count: 3}
    do: {to-deck: target, if: {compare: {count: {of: target, from: graveyard}}, min: 3}, required: true, then: {draw: 1, required: true}}
