name: Recurring Nightmare
effects:
  - {target: {from: graveyard, attribute: DARK, def: 0, count: 2}, do: {to-hand: target}}
