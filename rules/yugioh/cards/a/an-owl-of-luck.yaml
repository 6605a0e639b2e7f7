name: An Owl of Luck
effects:
  - when: {flipped: self}
    do:
      reveal: {from: deck, subtype: field}
      as: found
      and:
        to-hand: found
        if: {exists: {any: [{name: Necrovalley}, {noted: necrovalley}]}}
        optional: true
        else: [{shuffle: you}, {to-deck: found, place: top}]
