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
        and:
          - special-summon: &found {of: shown, archetype: Morphtronic, level: {max: 4}, count: 1}
            ignoring: conditions
            else: {destroy: *found, if: {not: {may: special-summon}}}
          - shuffle: you
  - name: look
    limit: turn
    if: [{is: {position: defense, negated: false}}, {exists: {from: deck}}]
    do: {roll: 1, and: {look: {top: rolled}}}
errata:
  - from: unknown
    erratum: A monster that it may no longer summon stays in the deck.
    revise:
      summon:
        do: {roll: 1, and: {reveal: {top: rolled}, as: shown, and: [{special-summon: *found, ignoring: conditions}, {shuffle: you}]}}
