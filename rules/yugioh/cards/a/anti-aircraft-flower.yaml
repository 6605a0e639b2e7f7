name: Anti-Aircraft Flower
effects:
  - {cost: {tribute: {race: Insect}}, do: {damage: 800}}
