name: Emblem of Dragon Destroyer
effects:
  - do: {to-hand: {from: [deck, graveyard], name: Buster Blader}}
