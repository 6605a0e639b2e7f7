name: Drill Bug
effects:
  - when: {deals-battle-damage: self}
    optional: true
    do: {pick: {from: deck, name: Parasite Paracide}, as: found, and: [shuffle, {to-deck: found, place: top}]}
