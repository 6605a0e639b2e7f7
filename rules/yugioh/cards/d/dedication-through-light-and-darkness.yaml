name: Dedication through Light and Darkness
effects:
  - cost: {tribute: {name: Dark Magician}}
    do: {special-summon: {from: [hand, deck, graveyard], name: Dark Magician of Chaos}}
