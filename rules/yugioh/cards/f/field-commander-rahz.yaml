name: Field-Commander Rahz
effects:
  - when: {summoned: self, how: [normal, special]}
    do:
      pick: {from: deck, race: Warrior, level: {max: 4}, not: {name: Field-Commander Rahz}}
      as: found
      and: [shuffle, {to-deck: found, place: top}]
