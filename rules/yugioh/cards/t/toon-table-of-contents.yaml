name: Toon Table of Contents
effects:
  - do: {to-hand: {from: deck, archetype: Toon}}
