name: Snake Whistle
effects:
  - when: {destroyed: {race: Reptile}, from: monsters, player: you}
    if: {not: {during: damage-step}}
    do: {special-summon: {from: deck, race: Reptile, level: {max: 4}}}
