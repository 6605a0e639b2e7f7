name: Delinquent Duo
effects:
  - cost: {pay-life: 1000}
    do: {discard: {side: opponent, random: true}, then: {who: opponent, discard: {count: 1}}}
