name: Regulus
effects:
  - {limit: turn, target: {from: graveyard, subtype: field}, do: {to-deck: target}}
