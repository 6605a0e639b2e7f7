name: Great Phantom Thief
effects:
  - when: {deals-battle-damage: self}
    cost: {declare: name, as: guess}
    do: {look: {from: hand, side: opponent, count: all}, and: {discard: {side: opponent, name: guess, count: all}}}
