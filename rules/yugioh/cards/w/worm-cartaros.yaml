name: Worm Cartaros
effects:
  - when: {flipped: self}
    do: {to-hand: {from: deck, archetype: Worm, race: Reptile, level: {max: 4}}}
