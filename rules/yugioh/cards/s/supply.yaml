name: Supply
effects:
  - when: {flipped: self}
    target: {from: graveyard, past: {used-as-material: any, how: fusion, within: stay}, count: 2}
    do: {to-hand: target}
