name: Card Ejector
effects:
  - {limit: turn, target: {from: graveyard, side: opponent}, do: {banish: target}}
