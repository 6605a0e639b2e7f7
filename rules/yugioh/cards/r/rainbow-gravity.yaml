name: Rainbow Gravity
effects:
  - if: {compare: {count: {from: [field, graveyard], side: you, archetype: Crystal Beast}, distinct: true}, min: 7}
    do: {special-summon: {from: [deck, graveyard], archetype: Ultimate Crystal}, ignoring: conditions}
