name: Multiplication of Ants
effects:
  - {cost: {tribute: {race: Insect}}, do: {summon-token: Army Ant Token, count: 2}}
