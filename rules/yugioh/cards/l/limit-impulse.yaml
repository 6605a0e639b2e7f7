name: Limit Impulse
effects:
  - cost: {send: {from: hand, count: 2}}
    do: {summon-token: Soul Token, count: 2}
