name: Soul of Fire
effects:
  - cost: {forgo: attack}
    do:
      draw: 1
      player: opponent
      then: {banish: {from: deck, race: Pyro}, required: true, as: fuel, and: {damage: {atk: fuel, half: true}}}
