name: Counter Gem
effects:
  - if: {exists: &beasts {from: graveyard, kind: monster, archetype: Crystal Beast}}
    do:
      - send: {side: you, from: spells, except: self, not: {subtype: field, hidden: true}, count: all}
      - {send: self, required: false}
      - {place-card: {<<: *beasts, count: as-many}, being: {kind: spell, subtype: continuous}, required: false}
      - later: {when: end-phase, do: {destroy: {side: you, archetype: Crystal Beast, count: all}}}
