name: Terraforming
effects:
  - do: {to-hand: {from: deck, kind: spell, subtype: field}}
