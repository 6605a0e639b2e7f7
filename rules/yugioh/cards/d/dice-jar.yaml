name: Dice Jar
effects:
  - when: {flipped: self}
    do:
      - {roll: 1, as: yours}
      - {who: opponent, roll: 1, again-if: {compare: rolled, equals: yours}, as: theirs}
      - cases: yours
        if: {compare: yours, above: theirs}
        results: {6: {damage: 6000}, 2-5: {damage: {number: yours, times: 500}}}
        else:
          cases: theirs
          results: {6: {damage: 6000, player: you}, 2-5: {damage: {number: theirs, times: 500}, player: you}}
