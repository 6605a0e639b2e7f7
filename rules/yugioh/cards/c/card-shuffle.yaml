name: Card Shuffle
effects:
  - from: spells
    limit: turn
    cost: {pay-life: 300}
    do: {choose: {yours: {shuffle: you}, theirs: {shuffle: opponent}}}
