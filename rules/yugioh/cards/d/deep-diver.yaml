name: Deep Diver
effects:
  - when: battle-phase-ends
    from: graveyard
    if: {is: {past: {destroyed: any, cause: battle}}}
    do: {pick: {from: deck, kind: monster}, as: found, and: [{shuffle: you}, {to-deck: found, place: top}]}
