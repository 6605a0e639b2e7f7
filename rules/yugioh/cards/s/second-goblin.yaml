name: Second Goblin
effects:
  - {use: union, to: {name: Giant Orc}}
  - {name: position, from: spells, limit: turn, if: {is: {noted: united}}, do: {change-position: host}}
