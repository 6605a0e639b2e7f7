name: Summoner's Art
effects:
  - do: {to-hand: {from: deck, subtype: normal, level: {min: 5}}}
