name: Fusion Sage
effects:
  - do: {to-hand: {from: deck, name: Polymerization}}
