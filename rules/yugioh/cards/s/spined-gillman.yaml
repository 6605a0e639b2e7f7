name: Spined Gillman
nicknames: gillman
effects:
  - continuous: {to: {side: you, race: [Fish, Sea Serpent, Aqua]}, gain: {atk: 400}}
