name: Big Eye
effects:
  - when: {flipped: self}
    do:
      declare: {min: 1, max: {count: {from: deck}, at-most: 5}}
      as: depth
      and: {look: {top: depth}, as: seen, and: {to-deck: seen, place: top}}
