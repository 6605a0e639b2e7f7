name: Gather Your Mind
effects:
  - {limit: {per: turn, by-name: true}, do: {to-hand: {from: deck, name: Gather Your Mind}}}
