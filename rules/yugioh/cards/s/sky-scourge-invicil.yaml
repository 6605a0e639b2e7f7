name: Sky Scourge Invicil
limits: no-special-summon
effects:
  - automatic: true
    always: true
    when: {summoned: self, how: tribute}
    do:
      - if: {exists: {of: materials, attribute: LIGHT, race: Fairy}}
        apply: {effects: {continuous: [{to: {kind: spell}, negated: true}, {silence: {kind: spell, from: field}}]}}
      - if: {exists: {of: materials, attribute: DARK, race: Fiend}}
        apply: {effects: {continuous: [{to: {kind: trap}, negated: true}, {silence: {kind: trap, from: field}}]}}
errata:
  - from: unknown
    erratum: It also negates what is activated off the field.
    revise:
      1:
        do:
          - if: {exists: {of: materials, attribute: LIGHT, race: Fairy}}
            apply: {effects: {continuous: [{to: {kind: spell}, negated: true}, {silence: {kind: spell}}]}}
          - if: {exists: {of: materials, attribute: DARK, race: Fiend}}
            apply: {effects: {continuous: [{to: {kind: trap}, negated: true}, {silence: {kind: trap}}]}}
