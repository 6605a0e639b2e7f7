name: Wolf in Sheep's Clothing
effects:
  - when: damage-calculated
    turn: opponent
    if: [{attack: direct}, {compare: {battle-damage: you}, min: 1}, {compare: {free-slots: monsters}, min: 2}]
    cost: {reveal: {from: hand, level: 1, summonable: true, where: {exists: {from: deck, same: {name: candidate}}}}}
    do: {special-summon: {of: paid, from: hand}, and: {special-summon: {from: deck, same: {name: paid}}, surplus: destroyed}}
