name: Crystal Tree
counter: crystal
effects:
  - {automatic: true, when: {placed: {archetype: Crystal Beast, face: up, hidden: true}}, do: {add-counter: crystal}}
  - from: spells
    if: {compare: {counters: crystal}, min: 1, max: {free-slots: spells, plus: 1}}
    cost: {send: self}
    do:
      place-card: {from: deck, kind: monster, archetype: Crystal Beast, count: {counters: crystal, value: last}}
      being: {kind: spell, subtype: continuous}
