name: Totem Dragon
effects:
  - {use: double-tribute, of: {race: Dragon}}
  - name: return
    when: {standby-phase: you}
    from: graveyard
    optional: true
    repeatable: true
    if: [&alone {none: {side: you, kind: monster}}, {none: {from: graveyard, kind: monster, not: {race: Dragon}}}]
    do: {special-summon: self, if: *alone, required: true, position: attack, with: {instead: {of: leaving-the-field, goes: banished}}}
errata:
  - from: 2023-03-30
    erratum: It may try to come back only once in a turn.
    revise: {return: {repeatable: null, limit: turn}}
