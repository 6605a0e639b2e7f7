name: Serial Spell
effects:
  - answers: {by: you, kind: spell, card-activation: true, card: {subtype: normal}}
    cost: {discard: {except: self, count: all}, to: graveyard}
    do: {perform: answered, late-targets: true, required: false}
errata:
  - from: unknown
    erratum: The targets of the copy are picked on activation.
    revise: {1: {do: {perform: answered, required: false}}}
