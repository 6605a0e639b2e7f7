name: Card Trader
effects:
  - {when: {standby-phase: you}, from: spells, optional: true, cost: {to-deck: {from: hand}}, do: {draw: 1}}
