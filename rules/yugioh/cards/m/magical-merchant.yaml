name: Magical Merchant
effects:
  - when: {flipped: self}
    do:
      reveal: {until: {kind: [spell, trap]}}
      if: {exists: {from: deck, can-go-to: graveyard}}
      as: dug
      and:
        if: {exists: &found {of: dug, kind: [spell, trap]}}
        do: [{to-hand: *found}, {send: {of: dug, from: deck}}]
        else: {shuffle: you}
