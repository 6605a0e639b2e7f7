name: Morphtronic Celfon
effects:
  - name: summon
    limit: turn
    if:
      - is: {position: attack, negated: false}
      - may: special-summon
      - room: monsters
      - exists: {from: deck, archetype: Morphtronic, level: {max: 4}}
    do:
      roll: 1
      and:
        reveal: {top: rolled}
        as: shown
        and: [{special-summon: {of: shown, archetype: Morphtronic, level: {max: 4}, count: 1}, ignoring: conditions}, {shuffle: you}]
  - name: look
    limit: turn
    if: [{is: {position: defense, negated: false}}, {exists: {from: deck}}]
    do: {roll: 1, and: {look: {top: rolled}}}
