name: Jade Insect Whistle
effects:
  - if: {exists: {from: deck, side: opponent}}
    do: {who: opponent, reveal: {from: deck, race: Insect}, required: false, as: bug, and: [{shuffle: you}, {to-deck: bug, place: top}]}
