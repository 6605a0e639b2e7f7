name: Rare Value
effects:
  - if: {compare: {count: &beasts {side: you, from: spells, archetype: Crystal Beast}}, min: 2}
    do: {send: {<<: *beasts, chooser: opponent}, as: sent, and: {draw: 2, if: {exists: {of: sent, from: graveyard}}, required: true}}
