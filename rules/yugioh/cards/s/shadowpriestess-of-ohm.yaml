name: Shadowpriestess of Ohm
effects:
  - {cost: {tribute: {attribute: DARK, face: up}}, do: {damage: 800}}
