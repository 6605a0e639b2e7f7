name: Relinquished Spider
effects:
  - if: {compare: {count: {from: graveyard, race: Insect}}, min: 4}
    cost: {tribute: self}
    do: {destroy: {side: opponent, position: defense, face: up, count: all}}
