name: Salvage
effects:
  - {target: {from: graveyard, attribute: WATER, atk: {max: 1500}, count: 2}, do: {to-hand: target}}
