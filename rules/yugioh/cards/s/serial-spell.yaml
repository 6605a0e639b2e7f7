name: Serial Spell
effects:
  - answers: {by: you, kind: spell, card-activation: true, card: {subtype: normal}}
    cost: {discard: {except: self, count: all}, to: graveyard}
    do: {perform: answered, required: false}
errata:
  - until: 2010-08-31
    erratum: It targets nothing, and picks for the copy as it resolves.
    revise: {1: {do: {perform: answered, late-targets: true, required: false}}}
