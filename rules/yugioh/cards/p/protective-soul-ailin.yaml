name: Protective Soul Ailin
effects:
  - {use: union, to: {name: Indomitable Fighter Lei Lei}}
  - {name: turn, from: spells, limit: turn, if: {is: {noted: united}}, do: {change-position: host}}
