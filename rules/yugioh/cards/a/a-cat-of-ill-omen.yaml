name: A Cat of Ill Omen
effects:
  - when: {flipped: self}
    do:
      pick: {from: deck, kind: trap}
      as: found
      and:
        to-hand: found
        if: {exists: {any: [{name: Necrovalley}, {noted: necrovalley}]}}
        optional: true
        else: [shuffle, {to-deck: found, place: top}]
