name: Fossil Dig
effects:
  - do: {to-hand: {from: deck, race: Dinosaur, level: {max: 6}}}
