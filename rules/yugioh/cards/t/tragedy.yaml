name: Tragedy
effects:
  - when: {changes-position: {yours: false}, was: attack, to: defense}
    if: {not: {during: damage-step}}
    do: {destroy: {side: opponent, position: defense, count: all}}
