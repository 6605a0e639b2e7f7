name: Wolf in Sheep's Clothing
effects:
  - when: {takes-battle-damage: you}
    turn: opponent
    if: [{attack: direct}, {compare: {free-slots: monsters}, min: 2}]
    cost: {reveal: {from: hand, level: 1, summonable: true, where: {exists: {from: deck, same: {name: candidate}}}}}
    do: {special-summon: {of: paid, from: hand}, and: {special-summon: {from: deck, same: {name: paid}}, surplus: destroyed}}
