name: Avatar of The Pot
effects:
  - {cost: {send: {from: hand, name: Pot of Greed}}, do: {draw: 3}}
