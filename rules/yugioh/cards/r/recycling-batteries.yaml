name: Recycling Batteries
effects:
  - {target: {from: graveyard, race: Thunder, atk: {max: 1500}, count: 2}, do: {to-hand: target}}
