name: Moray of Greed
nicknames: moray
effects:
  - do: {to-deck: {from: hand, attribute: WATER, count: 2}, then: {draw: 3, required: true}}
