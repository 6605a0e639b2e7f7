name: Counter Gem
effects:
  - if: {exists: &beasts {from: graveyard, kind: monster, archetype: Crystal Beast}}
    do:
      - send: {side: you, from: spells, except: self, not: {subtype: field, hidden: true}, count: all}
      - {send: self, required: false}
      - {place-card: {<<: *beasts, count: as-many}, being: {kind: spell, subtype: continuous}, required: false}
      - later: {when: end-phase, do: {destroy: {side: you, archetype: Crystal Beast, count: all}}}
errata:
  - from: unknown
    erratum: Sending your other spells and traps is its cost, and it keeps its own zone as it resolves.
    revise:
      1:
        cost: {send: {side: you, from: spells, except: self, not: {subtype: field, hidden: true}, count: all}}
        do:
          - {place-card: {<<: *beasts, count: as-many}, being: {kind: spell, subtype: continuous}, required: false}
          - later: {when: end-phase, do: {destroy: {side: you, archetype: Crystal Beast, count: all}}}
