name: Assault Revival
effects:
  - cost: {banish: {from: graveyard, name: Assault Mode Activate}}
    target: {from: graveyard, kind: monster, archetype: /Assault Mode}
    do:
      destroy: {side: you, kind: monster, count: all}
      and:
        special-summon: target
        ignoring: conditions
        required: true
        if: {none: {side: you, kind: monster}}
        with: {negated: true, cannot: tribute, instead: {of: leaving-the-field, goes: banished}}
