name: Ojama Trio
effects:
  - do: {summon-token: Ojama Token, count: 3, onto: opponent, position: defense}
