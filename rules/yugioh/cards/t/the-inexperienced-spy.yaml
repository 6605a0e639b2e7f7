name: The Inexperienced Spy
effects:
  - do: {look: {from: hand, side: opponent, random: true, count: 1}}
