name: Super-Electromagnetic Voltech Dragon
needs-history: what was tributed for it
effects:
  - when: {summoned: self, how: tribute}
    if: {exists: {of: materials, name: [Batteryman D, Batteryman C, Batteryman AA]}}
    do:
      - if: {exists: {of: materials, name: Batteryman D}}
        apply: {to: &up {of: self, face: up}, note: negates-traps, effects: {continuous: {silence: {kind: [spell, trap], targets: self, target-count: 1}}}}
      - {if: {exists: {of: materials, name: Batteryman C}}, apply: {to: *up, effects: {continuous: {piercing: true}}}}
      - {if: {exists: {of: materials, name: Batteryman AA}}, apply: {to: *up, effects: {continuous: {gain: {atk: 1000}}}}}
errata:
  - from: unknown
    erratum: It gains its effect without a chain.
    revise: {1: {automatic: true}}
